package org.thrice.eval.nnue;

/** The kernels as plain loops, for a JVM without the Vector API. */
final class ScalarKernels implements Kernels {
  @Override
  public void move(short[] target, short[] source, short[] added, short[] removed) {
    for (int i = 0; i < target.length; i++) {
      target[i] = (short) (source[i] + added[i] - removed[i]);
    }
  }

  @Override
  public void capture(
      short[] target, short[] source, short[] added, short[] removed, short[] captured) {
    for (int i = 0; i < target.length; i++) {
      target[i] = (short) (source[i] + added[i] - removed[i] - captured[i]);
    }
  }

  @Override
  public void addAspects(
      short[] target, short[] source, short[][] rows, int firstRow, int[] states) {
    System.arraycopy(source, 0, target, 0, target.length);
    for (int state : states) {
      short[] row = rows[firstRow + state];
      for (int i = 0; i < target.length; i++) {
        target[i] = (short) (target[i] + row[i]);
      }
    }
  }

  @Override
  public int activate(short[] hidden, short[] weights) {
    int sum = 0;
    for (int i = 0; i < weights.length; i++) {
      int clipped = Math.max(0, Math.min(Network.HIDDEN_SCALE, hidden[i]));
      sum += clipped * clipped * weights[i];
    }
    return sum;
  }
}

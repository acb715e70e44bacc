package org.thrice.eval;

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
  public int activate(short[] pieces, short[] rows, int[] offsets, short[] weights) {
    int sum = 0;
    for (int i = 0; i < pieces.length; i++) {
      int hidden = pieces[i];
      for (int row = 0; row < 2 * Aspect.COUNT; row++) {
        hidden += rows[offsets[row] + i];
      }
      int clipped = Math.max(0, Math.min(Network.HIDDEN_SCALE, (short) hidden));
      sum += clipped * clipped * weights[i];
    }
    return sum;
  }
}

package org.thrice.eval.nnue;

/** The kernels as plain loops, for a JVM without the Vector API. */
final class ScalarKernels implements Kernels {
  private final short[] hidden = new short[Shape.MAX_WIDTH];

  @Override
  public void addSub(short[] target, short[] source, short[] weights, int added, int removed) {
    for (int i = 0; i < target.length; i++) {
      target[i] = (short) (source[i] + weights[added + i] - weights[removed + i]);
    }
  }

  @Override
  public void addSubSub(
      short[] target, short[] source, short[] weights, int added, int removed, int captured) {
    addSub(target, source, weights, added, removed);
    addSigned(target, weights, captured, -1);
  }

  @Override
  public void addSigned(short[] sum, short[] weights, int row, int sign) {
    for (int i = 0; i < sum.length; i++) {
      sum[i] = (short) (sum[i] + sign * weights[row + i]);
    }
  }

  @Override
  public int output(
      short[] pieces, short[] weights, int[] aspectRows, int aspectWidth, int outputRow) {
    System.arraycopy(pieces, 0, hidden, 0, pieces.length);
    for (int row : aspectRows) {
      for (int i = 0; i < aspectWidth; i++) {
        hidden[i] = (short) (hidden[i] + weights[row + i]);
      }
    }
    int sum = 0;
    for (int i = 0; i < pieces.length; i++) {
      int clipped = Math.max(0, Math.min(Network.HIDDEN_SCALE, hidden[i]));
      sum += clipped * clipped * weights[outputRow + i];
    }
    return sum;
  }
}

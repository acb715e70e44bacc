package org.thrice.eval.nnue;

/**
 * The kernels as plain loops, for a JVM without the Vector API. The JIT vectorises a loop only if
 * all its arrays have the same index, so each row of weights is first copied out.
 */
final class ScalarKernels implements Kernels {
  private final short[] copy = Kernels.newRow(Shape.MAX_WIDTH);

  @Override
  public void addSub(short[] target, short[] source, short[] weights, int added, int removed) {
    System.arraycopy(source, 0, target, 0, target.length);
    addSigned(target, weights, added, 1);
    addSigned(target, weights, removed, -1);
  }

  @Override
  public void addSubSub(
      short[] target, short[] source, short[] weights, int added, int removed, int captured) {
    addSub(target, source, weights, added, removed);
    addSigned(target, weights, captured, -1);
  }

  @Override
  public void addSigned(short[] sum, short[] weights, int row, int sign) {
    System.arraycopy(weights, row + LEAD, copy, LEAD, sum.length - LEAD);
    for (int i = LEAD; i < sum.length; i++) {
      sum[i] = (short) (sum[i] + sign * copy[i]);
    }
  }

  @Override
  public void addRows(
      short[] target, short[] source, short[] weights, int origin, int[] rows, int from, int to) {
    int width = target.length - LEAD;
    System.arraycopy(source, 0, target, 0, target.length);
    for (int k = from; k < to; k++) {
      addSigned(target, weights, origin + rows[k] * width, 1);
    }
  }

  @Override
  public void addPairs(
      short[][] targets,
      short[][] sources,
      int lowSide,
      short[] pairs,
      int[] rows,
      int from,
      int to) {
    short[] lows = targets[lowSide];
    short[] highs = targets[1 - lowSide];
    System.arraycopy(sources[lowSide], 0, lows, 0, lows.length);
    System.arraycopy(sources[1 - lowSide], 0, highs, 0, highs.length);
    for (int k = from; k < to; k++) {
      addPairRow(lows, highs, pairs, rows[k] * (lows.length - LEAD));
    }
  }

  private void addPairRow(short[] lows, short[] highs, short[] pairs, int row) {
    System.arraycopy(pairs, row + LEAD, copy, LEAD, lows.length - LEAD);
    for (int i = LEAD; i < lows.length; i++) {
      lows[i] = (short) (lows[i] + (copy[i] & 0xFF) - LOW_BIAS);
      highs[i] = (short) (highs[i] + (copy[i] >> Byte.SIZE));
    }
  }

  @Override
  public int output(short[] hidden, int from, short[] weights, int outputRow) {
    int sum = 0;
    for (int i = from; i < hidden.length; i++) {
      int clipped = Math.max(0, Math.min(Network.HIDDEN_SCALE, hidden[i]));
      sum += clipped * clipped * weights[outputRow + i];
    }
    return sum;
  }
}

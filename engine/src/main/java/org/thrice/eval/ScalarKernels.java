package org.thrice.eval;

/** The kernels as plain loops, for a JVM without the Vector API. */
final class ScalarKernels implements Kernels {
  private final short[] hidden = new short[Network.MAX_WIDTH];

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
  public int activate(short[] pieces, short[][] rows, int[] own, int[] enemy, short[] weights) {
    System.arraycopy(pieces, 0, hidden, 0, pieces.length);
    for (int aspect = 0; aspect < Aspect.COUNT; aspect++) {
      add(rows[Features.ownAspect(own[aspect])], rows[Features.enemyAspect(enemy[aspect])]);
    }
    int sum = 0;
    for (int i = 0; i < weights.length; i++) {
      int clipped = Math.max(0, Math.min(Network.HIDDEN_SCALE, hidden[i]));
      sum += clipped * clipped * weights[i];
    }
    return sum;
  }

  private void add(short[] first, short[] second) {
    for (int i = 0; i < first.length; i++) {
      hidden[i] = (short) (hidden[i] + first[i] + second[i]);
    }
  }
}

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
  public int activate(short[] pieces, short[] ownChecks, short[] enemyChecks, short[] weights) {
    int sum = 0;
    for (int i = 0; i < pieces.length; i++) {
      short hidden = (short) (pieces[i] + ownChecks[i] + enemyChecks[i]);
      int clipped = Math.max(0, Math.min(Network.HIDDEN_SCALE, hidden));
      sum += clipped * clipped * weights[i];
    }
    return sum;
  }
}

package org.thrice.lab.learn;

import java.util.stream.IntStream;

/**
 * Makes each parameter of a {@link WeightTable} count from its input's mean, not from zero. A step
 * for a common input would otherwise shift every hidden sum, and all other steps would have to be
 * as small as that allows. The means are taken off the bias, so the model's inputs stay sparse.
 */
final class Centring {
  static final Centring NONE = new Centring(-1, new float[0]);

  /** An input that is on less often than this is as good as centred. */
  private static final float RARE = 0.001f;

  private final int bias;
  private final float[] means;
  private final int[] common;

  /**
   * Takes the parameter row that is in every sum exactly once, and how often each is in a sum on
   * average.
   */
  Centring(int bias, float[] means) {
    this.bias = bias;
    this.means = means;
    common = IntStream.range(0, means.length).filter(i -> i != bias && means[i] > RARE).toArray();
  }

  boolean isBias(int factor) {
    return factor == bias;
  }

  /** Sets a table's first row to the mean sum of all parameters but the bias. */
  void findMeanSum(Rows parameters, Rows meanSum) {
    meanSum.clear(0);
    for (int factor : common) {
      meanSum.add(0, parameters, factor, means[factor]);
    }
  }

  /** Gives the parameters of a step their share of the bias's gradient. */
  void passBack(Rows gradient, boolean[] inStep) {
    for (int factor : common) {
      if (inStep[factor]) {
        gradient.add(factor, gradient, bias, -means[factor]);
      }
    }
  }
}

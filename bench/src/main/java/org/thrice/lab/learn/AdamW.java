package org.thrice.lab.learn;

import static jdk.incubator.vector.FloatVector.fromArray;
import static org.thrice.lab.learn.Rows.FLOATS;

import java.util.List;
import jdk.incubator.vector.FloatVector;

/**
 * Adam with decoupled weight decay. It is lazy: a row that a batch didn't read is left as it is.
 */
final class AdamW {
  private static final float MEAN_MEMORY = 0.9f;
  private static final float VARIANCE_MEMORY = 0.999f;

  /** Keeps idle weights' moments out of the subnormal range, where arithmetic is very slow. */
  private static final float FLOOR = 1e-15f;

  private final WeightTable weights;
  private final Rows gradient;
  private final Rows means;
  private final Rows variances;
  private final boolean[] pending;
  private final float decay;
  private final float epsilon;

  AdamW(WeightTable weights, float decay, float epsilon) {
    this.weights = weights;
    this.decay = decay;
    this.epsilon = epsilon;
    int count = weights.parameters().count();
    gradient = new Rows(count);
    means = new Rows(count);
    variances = new Rows(count);
    pending = new boolean[count];
  }

  /** Lends what a checkpoint has to keep: the parameters, and both their moments. */
  List<Rows> state() {
    return List.of(weights.parameters(), means, variances);
  }

  /** Lends the rows in which the weights' gradient is summed for the next step. */
  Rows gradient() {
    return gradient;
  }

  /** Takes a step, and clears the gradient. Steps are numbered from 1. */
  void step(int[] usedRows, long number, double learningRate) {
    double unbiased =
        Math.sqrt(1 - Math.pow(VARIANCE_MEMORY, (double) number))
            / (1 - Math.pow(MEAN_MEMORY, (double) number));
    float rate = (float) (learningRate * unbiased);
    float kept = (float) (1 - learningRate * decay);
    weights.passBack(usedRows, gradient, pending);
    for (int row = 0; row < pending.length; row++) {
      if (pending[row]) {
        update(row, rate, kept);
        gradient.clear(row);
        pending[row] = false;
      }
    }
  }

  private void update(int row, float rate, float kept) {
    float[] values = weights.parameters().values;
    for (int column = 0; column < Rows.LENGTH; column += Rows.LANES) {
      int i = Rows.start(row) + column;
      FloatVector slope = fromArray(FLOATS, gradient.values, i);
      FloatVector mean =
          fromArray(FLOATS, means.values, i)
              .mul(MEAN_MEMORY)
              .add(slope.add(FLOOR).mul(1 - MEAN_MEMORY));
      FloatVector variance =
          fromArray(FLOATS, variances.values, i)
              .mul(VARIANCE_MEMORY)
              .add(slope.mul(slope).add(FLOOR).mul(1 - VARIANCE_MEMORY));
      mean.intoArray(means.values, i);
      variance.intoArray(variances.values, i);
      fromArray(FLOATS, values, i)
          .mul(kept)
          .sub(mean.mul(rate).div(variance.sqrt().add(epsilon)))
          .intoArray(values, i);
    }
  }
}

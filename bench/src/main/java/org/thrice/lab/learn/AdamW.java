package org.thrice.lab.learn;

import static jdk.incubator.vector.FloatVector.fromArray;

import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorSpecies;

/** Adam with decoupled weight decay. It is lazy: a row that has no gradient is left as it is. */
final class AdamW {
  private static final float MEAN_MEMORY = 0.9f;
  private static final float VARIANCE_MEMORY = 0.999f;

  /** Keeps idle weights' moments out of the subnormal range, where arithmetic is very slow. */
  private static final float FLOOR = 1e-15f;

  private static final VectorSpecies<Float> FLOATS = FloatVector.SPECIES_PREFERRED;

  private final float[][] parameters;
  private final float[][] means;
  private final float[][] variances;
  private final float decay;
  private final float epsilon;
  private float rate;
  private float kept;

  AdamW(float[][] parameters, float decay, float epsilon) {
    this.parameters = parameters;
    this.decay = decay;
    this.epsilon = epsilon;
    means = FloatRows.zerosLike(parameters);
    variances = FloatRows.zerosLike(parameters);
  }

  /** Lends all rows that a checkpoint has to keep: the parameters, and both their moments. */
  List<FloatBuffer> state(int padding) {
    return Stream.of(parameters, means, variances)
        .flatMap(Arrays::stream)
        .map(row -> FloatBuffer.wrap(row, 0, row.length - padding))
        .toList();
  }

  /** Begins a step; they are numbered from 1. */
  void beginStep(long number, double learningRate) {
    double unbiased =
        Math.sqrt(1 - Math.pow(VARIANCE_MEMORY, (double) number))
            / (1 - Math.pow(MEAN_MEMORY, (double) number));
    rate = (float) (learningRate * unbiased);
    kept = (float) (1 - learningRate * decay);
  }

  /** Takes the step in one row. Threads may do so side by side, in different rows. */
  void update(int row, float[] gradient) {
    float[] values = parameters[row];
    for (int i = 0; i < values.length; i += FLOATS.length()) {
      FloatVector slope = fromArray(FLOATS, gradient, i);
      FloatVector mean =
          fromArray(FLOATS, means[row], i)
              .mul(MEAN_MEMORY)
              .add(slope.add(FLOOR).mul(1 - MEAN_MEMORY));
      FloatVector variance =
          fromArray(FLOATS, variances[row], i)
              .mul(VARIANCE_MEMORY)
              .add(slope.mul(slope).add(FLOOR).mul(1 - VARIANCE_MEMORY));
      mean.intoArray(means[row], i);
      variance.intoArray(variances[row], i);
      fromArray(FLOATS, values, i)
          .mul(kept)
          .sub(mean.mul(rate).div(variance.sqrt().add(epsilon)))
          .intoArray(values, i);
    }
  }
}

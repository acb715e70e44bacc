package org.thrice.lab.learn;

import java.util.Arrays;

/** Adam with decoupled weight decay. */
final class AdamW {
  private static final float MEAN_MEMORY = 0.9f;
  private static final float VARIANCE_MEMORY = 0.999f;

  /** Keeps unused weights' moments out of the subnormal range, where arithmetic is very slow. */
  private static final float FLOOR = 1e-15f;

  final float[][] means;
  final float[][] variances;
  private final float[][] parameters;
  private final float decay;
  private final float epsilon;

  AdamW(float[][] parameters, float decay, float epsilon) {
    this.parameters = parameters;
    this.decay = decay;
    this.epsilon = epsilon;
    means = zerosLike(parameters);
    variances = zerosLike(parameters);
  }

  /** Takes a step; they are numbered from 1. */
  void step(float[][] gradient, double rate, long number) {
    double unbiased =
        Math.sqrt(1 - Math.pow(VARIANCE_MEMORY, (double) number))
            / (1 - Math.pow(MEAN_MEMORY, (double) number));
    for (int row = 0; row < parameters.length; row++) {
      stepRow(row, gradient[row], (float) (rate * unbiased), (float) (1 - rate * decay));
    }
  }

  private void stepRow(int row, float[] gradient, float rate, float kept) {
    float[] values = parameters[row];
    float[] mean = means[row];
    float[] variance = variances[row];
    for (int i = 0; i < values.length; i++) {
      mean[i] = MEAN_MEMORY * mean[i] + (1 - MEAN_MEMORY) * (gradient[i] + FLOOR);
    }
    for (int i = 0; i < values.length; i++) {
      float square = gradient[i] * gradient[i] + FLOOR;
      variance[i] = VARIANCE_MEMORY * variance[i] + (1 - VARIANCE_MEMORY) * square;
    }
    for (int i = 0; i < values.length; i++) {
      values[i] = kept * values[i] - rate * mean[i] / ((float) Math.sqrt(variance[i]) + epsilon);
    }
  }

  private static float[][] zerosLike(float[][] rows) {
    return Arrays.stream(rows).map(row -> new float[row.length]).toArray(float[][]::new);
  }
}

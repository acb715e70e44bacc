package org.thrice.lab.train;

import java.util.Arrays;
import java.util.Random;
import org.jspecify.annotations.Nullable;
import org.thrice.board.Board;
import org.thrice.eval.nnue.Features;
import org.thrice.eval.nnue.Network;
import org.thrice.eval.nnue.NetworkFile;
import org.thrice.lab.learn.Lessons;
import org.thrice.lab.learn.Objective;

/** The network in floating point, with the samples that it learns from. */
final class NetworkFit implements Objective {
  /** Keeps every weight, and the sum over a full board, within 16 bits once quantised. */
  private static final float MAX_WEIGHT = (float) Network.MAX_OUTPUT_WEIGHT / Network.OUTPUT_SCALE;

  private static final float FIRST_INPUT_SPREAD = 0.02f;
  private static final float FIRST_HIDDEN_VALUE = 0.15f;

  private final int width;
  private final Factors factors = new Factors();

  /** The parent network's rows, or zeros. The parameters are what is added to them. */
  private final float[][] inherited;

  private final float[][] parameters;
  private final float[][] gradient;
  private final float[][] rows;
  private final Pass[] passes;
  private final Samples training = new Samples();
  private final Samples validation = new Samples();

  NetworkFit(int width, @Nullable Network parent, int workers, long seed) {
    this.width = width;
    parameters = new float[factors.parameterRows()][width];
    gradient = new float[factors.parameterRows()][width];
    rows = new float[Pass.PADDING + 1][width];
    passes = new Pass[workers];
    Arrays.setAll(passes, worker -> new Pass(rows));
    inherited = new float[Factors.ROWS][width];
    if (parent != null) {
      inherit(parent);
    }
    initialise(new Random(seed), parent == null ? 0 : parent.width());
  }

  void add(Board board, Lessons.Lesson lesson) {
    (lesson.heldOut() ? validation : training).add(board, lesson.target());
  }

  /** Returns the output for a training sample, in log-odds. */
  float predict(int sample) {
    return passes[0].forward(training, sample);
  }

  /** Returns the quantised network as a file. */
  byte[] export() {
    short[] weights = new short[Factors.BIAS_ROW * width];
    for (int i = 0; i < weights.length; i++) {
      weights[i] = (short) Math.round(rows[i / width][i % width] * scale(i / width));
    }
    int[] biases = new int[Features.HEADS];
    Arrays.setAll(
        biases, head -> Math.round(rows[Factors.BIAS_ROW][head] * scale(Factors.BIAS_ROW)));
    return NetworkFile.encode(width, weights, biases);
  }

  @Override
  public float[][] parameters() {
    return parameters;
  }

  @Override
  public boolean isInFormat1(int row) {
    return factors.isInFormat1(row);
  }

  @Override
  public void refresh() {
    for (int row = 0; row < Factors.ROWS; row++) {
      System.arraycopy(inherited[row], 0, rows[row], 0, width);
      for (int factor : factors.of(row)) {
        FloatRows.add(rows[row], parameters[factor]);
      }
      FloatRows.clip(rows[row], MAX_WEIGHT);
    }
  }

  @Override
  public int trainingSize() {
    return training.size();
  }

  @Override
  public int validationSize() {
    return validation.size();
  }

  @Override
  public float learn(int worker, int sample) {
    return passes[worker].learn(training, sample);
  }

  @Override
  public float validate(int worker, int sample) {
    float expected = Lessons.expectedScore(passes[worker].forward(validation, sample));
    float error = expected - validation.target(sample);
    return error * error;
  }

  @Override
  public float[][] takeGradient() {
    for (float[] row : gradient) {
      Arrays.fill(row, 0);
    }
    for (int row = 0; row < Factors.ROWS; row++) {
      // A row's own parameters are its first factor, so they can hold the sum for the others.
      for (Pass pass : passes) {
        FloatRows.add(gradient[row], pass.gradient[row]);
        Arrays.fill(pass.gradient[row], 0);
      }
      int[] parts = factors.of(row);
      for (int i = 1; i < parts.length; i++) {
        FloatRows.add(gradient[parts[i]], gradient[row]);
      }
    }

    return gradient;
  }

  /** Returns the integer that stands for 1 in a row of the quantised network. */
  private static float scale(int row) {
    if (row == Factors.BIAS_ROW) {
      return Network.HIDDEN_SCALE * Network.OUTPUT_SCALE;
    }
    return row < Factors.FIRST_OUTPUT_ROW ? Network.HIDDEN_SCALE : Network.OUTPUT_SCALE;
  }

  private void inherit(Network parent) {
    for (int row = 0; row < Factors.BIAS_ROW; row++) {
      for (int unit = 0; unit < parent.width(); unit++) {
        inherited[row][unit] = parent.weight(row, unit) / scale(row);
      }
    }
    for (int head = 0; head < Features.HEADS; head++) {
      inherited[Factors.BIAS_ROW][head] = parent.bias(head) / scale(Factors.BIAS_ROW);
    }
  }

  /** The two sides' outputs start as opposites, as they would be but for the right to move. */
  private void initialise(Random random, int firstNewUnit) {
    for (int unit = firstNewUnit; unit < width; unit++) {
      for (int input = 0; input < Features.INPUTS_PER_ZONE; input++) {
        parameters[factors.squareFactor(input)][unit] =
            (float) random.nextGaussian() * FIRST_INPUT_SPREAD;
      }
      parameters[factors.biasFactor()][unit] = FIRST_HIDDEN_VALUE;
      float output = (unit % 2 == 0 ? 3 : -3) / (float) Math.sqrt(width);
      parameters[factors.outputFactor(0)][unit] = output;
      parameters[factors.outputFactor(1)][unit] = -output;
    }
  }
}

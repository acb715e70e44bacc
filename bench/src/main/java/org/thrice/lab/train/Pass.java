package org.thrice.lab.train;

import static org.thrice.lab.train.FloatRows.GROUP;

import java.util.Arrays;
import org.thrice.lab.learn.Lessons;

/** One worker's forward and backward passes through the network. */
final class Pass {
  /** An extra row, of zero weights, that fills up the last group of inputs. */
  static final int PADDING = Factors.ROWS;

  /** By row of the network, summed over the samples since it was last emptied. */
  final float[][] gradient;

  private final float[][] rows;
  private final float[][] hidden;
  private final int[][] inputs = new int[2][Samples.MAX_INPUTS + GROUP];
  private int count;

  Pass(float[][] rows) {
    this.rows = rows;
    gradient = new float[rows.length][rows[0].length];
    hidden = new float[2][rows[0].length];
  }

  /** Returns the network's output: the log-odds for the side to move. */
  float forward(Samples samples, int sample) {
    int head = samples.head(sample);
    float output = rows[Factors.BIAS_ROW][head];
    for (int side = 0; side < 2; side++) {
      count = samples.inputs(sample, side, inputs[side]);
      gather(inputs[side], hidden[side]);
      output += FloatRows.activate(hidden[side], rows[outputRow(head, side)]);
    }
    return output;
  }

  /** Adds a sample's gradient, and returns its loss. */
  float learn(Samples samples, int sample) {
    float expected = Lessons.expectedScore(forward(samples, sample));
    float error = expected - samples.target(sample);
    float slope = 2 * error * expected * (1 - expected);
    int head = samples.head(sample);
    gradient[Factors.BIAS_ROW][head] += slope;
    for (int side = 0; side < 2; side++) {
      int row = outputRow(head, side);
      FloatRows.backpropagate(hidden[side], rows[row], gradient[row], slope);
      scatter(inputs[side], hidden[side]);
    }
    return error * error;
  }

  private void gather(int[] active, float[] sum) {
    Arrays.fill(active, count, count + GROUP, PADDING);
    System.arraycopy(rows[PADDING], 0, sum, 0, sum.length);
    for (int i = 0; i < count; i += GROUP) {
      FloatRows.addGroup(
          sum, rows[active[i]], rows[active[i + 1]], rows[active[i + 2]], rows[active[i + 3]]);
    }
  }

  private void scatter(int[] active, float[] change) {
    float[][] to = gradient;
    for (int i = 0; i < count; i += GROUP) {
      FloatRows.addToGroup(
          change, to[active[i]], to[active[i + 1]], to[active[i + 2]], to[active[i + 3]]);
    }
  }

  private static int outputRow(int head, int side) {
    return Factors.FIRST_OUTPUT_ROW + 2 * head + side;
  }
}

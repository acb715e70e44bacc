package org.thrice.lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import it.unimi.dsi.fastutil.chars.CharArrayList;
import java.util.Arrays;
import java.util.Random;
import org.thrice.board.Board;
import org.thrice.lab.learn.FloatRows;
import org.thrice.lab.learn.Model;
import org.thrice.lab.learn.WeightTable;
import org.thrice.search.Bench;

/** Checks a model's gradient against finite differences, on the sum of its outputs. */
public final class Gradients {
  private static final int PROBES = 150;

  private Gradients() {}

  /** Returns a model's log-odds for a position. */
  public static float forward(Model model, Model.Pass pass, Board board) {
    CharArrayList sample = new CharArrayList();
    model.encode(board, sample);
    return pass.forward(sample.elements(), 0);
  }

  /** Probes parameters at random: those with a gradient, and every tenth time any at all. */
  public static void check(Model model, float step, double tolerance) {
    WeightTable weights = model.weights();
    float[][] gradient = FloatRows.zerosLike(weights.rows());
    sumOutputs(model, model.newPass(gradient));
    assertOnlyMarkedRowsHaveAGradient(model, gradient);
    Model.Pass prober = model.newPass(FloatRows.zerosLike(gradient));
    Random random = new Random(4);
    for (int probe = 0; probe < PROBES; ) {
      int row = random.nextInt(weights.parameters().length);
      float[] values = weights.parameters()[row];
      int column = random.nextInt(values.length);
      double slope =
          Arrays.stream(weights.sharers(row)).mapToDouble(r -> gradient[r][column]).sum();
      if (Math.abs(slope) > 10 * tolerance || probe % 10 == 0) {
        probe++;
        float value = values[column];
        values[column] = value + step;
        double above = sumOutputs(model, prober);
        values[column] = value - step;
        double below = sumOutputs(model, prober);
        values[column] = value;
        assertThat((above - below) / (2 * step))
            .as("row %d, column %d", row, column)
            .isCloseTo(slope, within(tolerance + Math.abs(slope) / 50));
      }
    }
  }

  private static void assertOnlyMarkedRowsHaveAGradient(Model model, float[][] gradient) {
    boolean[] used = new boolean[gradient.length];
    for (Board board : Bench.positions()) {
      CharArrayList sample = new CharArrayList();
      model.encode(board, sample);
      model.markRows(sample.elements(), 0, used);
    }
    for (int row = 0; row < gradient.length; row++) {
      if (!used[row]) {
        assertThat(gradient[row]).isEqualTo(new float[gradient[row].length]);
      }
    }
  }

  private static double sumOutputs(Model model, Model.Pass pass) {
    model.weights().refresh();
    double sum = 0;
    for (Board board : Bench.positions()) {
      sum += forward(model, pass, board);
      pass.backward(1);
    }
    pass.finish();
    return sum;
  }
}

package org.thrice.lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.Random;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import org.thrice.board.Board;
import org.thrice.lab.learn.Lessons;
import org.thrice.lab.learn.Objective;
import org.thrice.search.Bench;

/** Checks an objective's gradient against finite differences. */
public final class Gradients {
  private static final int PROBES = 150;

  private Gradients() {}

  /** Teaches the bench positions, with targets drawn at random. */
  public static void teach(BiConsumer<Board, Lessons.Lesson> reader) {
    Random random = new Random(3);
    for (Board board : Bench.positions()) {
      reader.accept(board, new Lessons.Lesson(random.nextFloat(), 0, 1, true, false));
    }
  }

  /** Probes parameters at random: those with a gradient, and every tenth time any at all. */
  public static void check(Objective objective, float step, double tolerance) {
    loss(objective);
    float[][] gradient =
        Arrays.stream(objective.takeGradient()).map(float[]::clone).toArray(float[][]::new);
    Random random = new Random(4);
    for (int probe = 0; probe < PROBES; ) {
      int row = random.nextInt(gradient.length);
      int column = random.nextInt(gradient[row].length);
      double slope = gradient[row][column];
      if (Math.abs(slope) > 10 * tolerance || probe % 10 == 0) {
        probe++;
        float[] values = objective.parameters()[row];
        float value = values[column];
        values[column] = value + step;
        double above = loss(objective);
        values[column] = value - step;
        double below = loss(objective);
        values[column] = value;
        assertThat((above - below) / (2 * step))
            .as("row %d, column %d", row, column)
            .isCloseTo(slope, within(tolerance + Math.abs(slope) / 50));
      }
    }
  }

  private static double loss(Objective objective) {
    objective.refresh();
    return IntStream.range(0, objective.trainingSize())
        .mapToDouble(sample -> objective.learn(sample % 2, sample))
        .sum();
  }
}

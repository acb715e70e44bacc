package org.thrice.lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import it.unimi.dsi.fastutil.chars.CharArrayList;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.thrice.board.Board;
import org.thrice.board.Rules;
import org.thrice.lab.learn.Batch;
import org.thrice.lab.learn.Model;
import org.thrice.lab.learn.Rows;
import org.thrice.notation.Fen;
import org.thrice.notation.San;
import org.thrice.search.Bench;

/** Checks a model's gradient against finite differences, on a weighted sum of its outputs. */
public final class Gradients {
  private static final int PROBES = 80;

  private Gradients() {}

  /** Returns the positions of a game with castling, captures and walks of the kings. */
  public static List<Board> game() {
    Board board =
        Fen.parse(
            "r3k2r/ppp2ppp/2nqbn2/3pp3/3PP3/2NQBN2/PPP2PPP/R3K2R w KQkq - 3+3 0 1",
            Rules.THREE_CHECK);
    List<Board> boards = new ArrayList<>();
    for (String move : "O-O O-O-O exd5 exd4 Kh1 Kd7 Bxd4 Ke8 Kg1 Nxd4 a3".split(" ", -1)) {
      board.make(San.parse(board, move));
      boards.add(new Board(board));
    }
    boards.addAll(Bench.positions());
    return boards;
  }

  /** Returns a model's log-odds for each position of the {@link #game}. */
  public static float[] forward(Model model) {
    return forward(model, batch(model));
  }

  /** Probes parameters at random: those with a gradient, and every tenth time any at all. */
  public static void check(Model model, float step, double tolerance) {
    Batch batch = batch(model);
    float[] slopes = new float[batch.size()];
    for (int i = 0; i < slopes.length; i++) {
      slopes[i] = i % 3 - 0.7f;
    }
    for (Model.Part part : model.parts()) {
      Rows gradient = new Rows(part.weights().parameters().count());
      var unused = forward(model, batch);
      part.backward(batch, slopes, gradient);
      assertOnlyMarkedRowsHaveAGradient(model, batch, gradient);
      Rows parameters = part.weights().parameters();
      int[] allRows = IntStream.range(0, part.weights().rows().count()).toArray();
      part.weights().passBack(allRows, gradient, new boolean[parameters.count()]);
      Random random = new Random(4);
      for (int probe = 0; probe < PROBES; ) {
        int row = random.nextInt(parameters.count());
        int column = random.nextInt(Rows.LENGTH);
        double slope = gradient.get(row, column);
        if (Math.abs(slope) > 10 * tolerance || probe % 10 == 0) {
          probe++;
          float value = parameters.get(row, column);
          parameters.set(row, column, value + step);
          double above = weigh(forward(model, batch), slopes);
          parameters.set(row, column, value - step);
          double below = weigh(forward(model, batch), slopes);
          parameters.set(row, column, value);
          assertThat((above - below) / (2 * step))
              .as("row %d, column %d", row, column)
              .isCloseTo(slope, within(tolerance + Math.abs(slope) / 50));
        }
      }
    }
  }

  /** Returns the {@link #game} as samples. */
  public static Batch batch(Model model) {
    CharArrayList samples = new CharArrayList();
    Model.Encoder encoder = model.newEncoder();
    List<Board> boards = game();
    int[] starts = new int[boards.size()];
    for (int i = 0; i < starts.length; i++) {
      starts[i] = samples.size();
      encoder.append(boards.get(i), i % 7 == 0, samples);
    }
    return new Batch(samples.elements(), starts);
  }

  private static float[] forward(Model model, Batch batch) {
    model.refresh();
    float[] sums = new float[batch.size()];
    float[] shares = new float[batch.size()];
    for (Model.Part part : model.parts()) {
      part.forward(batch, shares);
      for (int i = 0; i < sums.length; i++) {
        sums[i] += shares[i];
      }
    }
    return sums;
  }

  private static double weigh(float[] outputs, float[] slopes) {
    return IntStream.range(0, outputs.length).mapToDouble(i -> outputs[i] * slopes[i]).sum();
  }

  private static void assertOnlyMarkedRowsHaveAGradient(Model model, Batch batch, Rows gradient) {
    boolean[] used = new boolean[gradient.count()];
    for (int i = 0; i < batch.size(); i++) {
      model.markRows(batch.samples(), batch.start(i), used);
    }
    for (int row = 0; row < used.length; row++) {
      for (int column = 0; !used[row] && column < Rows.LENGTH; column++) {
        assertThat(gradient.get(row, column)).isZero();
      }
    }
  }
}

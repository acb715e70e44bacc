package org.thrice.lab.train;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.thrice.board.Color;
import org.thrice.board.Square;
import org.thrice.eval.nnue.Aspect;
import org.thrice.eval.nnue.Features;
import org.thrice.eval.nnue.Network;
import org.thrice.eval.nnue.NetworkFile;
import org.thrice.lab.learn.Rows;

/** Turns the trainer's rows of floats into a network of integers, and back. */
final class Quantisation {
  private static final float BIAS_SCALE = Network.HIDDEN_SCALE * Network.OUTPUT_SCALE;

  private Quantisation() {}

  static byte[] toFile(Features features, List<Rows> strips) {
    short[] weights = new short[features.size()];
    for (int row = 0; row < features.rows(); row++) {
      for (int unit = 0; unit < features.length(row); unit++) {
        float weight = strips.get(unit / Rows.LENGTH).get(row, unit % Rows.LENGTH);
        weights[features.offset(row) + unit] = (short) Math.round(weight * scale(features, row));
      }
    }
    int[] biases = new int[Features.HEADS];
    int biasRow = Factors.biasRow(features);
    Arrays.setAll(biases, head -> Math.round(strips.get(0).get(biasRow, head) * BIAS_SCALE));
    return NetworkFile.encode(features.shape(), weights, biases);
  }

  /** Returns a strip's rows, with all that a parent has of their inputs, and zeros elsewhere. */
  static Rows strip(Features features, int firstUnit, @Nullable Network parent) {
    Rows rows = new Rows(Factors.biasRow(features) + 1);
    if (parent != null) {
      Features old = new Features(parent.shape());
      int[] sources = sourceRows(features, old);
      for (int row = 0; row < sources.length; row++) {
        boolean known = sources[row] >= 0 && firstUnit < old.length(sources[row]);
        for (int i = 0; known && i < Rows.LENGTH; i++) {
          rows.set(row, i, parent.weight(sources[row], firstUnit + i) / scale(features, row));
        }
      }
      for (int head = 0; head < Features.HEADS; head++) {
        rows.set(Factors.biasRow(features), head, parent.bias(head) / BIAS_SCALE);
      }
    }
    return rows;
  }

  /** Returns for each row the one that means the same in another shape, or -1. */
  private static int[] sourceRows(Features features, Features old) {
    int[] sources = new int[features.rows()];
    Arrays.fill(sources, -1);
    for (int king = Square.COUNT - 1; king >= 0; king--) {
      link(
          sources,
          firstPieceRow(features, king),
          firstPieceRow(old, king),
          Features.ROWS_PER_BUCKET);
    }
    List<Aspect> aspects = features.shape().aspects();
    for (int i = 0; i < aspects.size(); i++) {
      int oldIndex = old.shape().aspects().indexOf(aspects.get(i));
      for (int owner = 0; oldIndex >= 0 && owner < 2; owner++) {
        int states = aspects.get(i).states();
        link(sources, features.aspectRow(owner, i), old.aspectRow(owner, oldIndex), states);
      }
    }
    link(sources, features.outputRow(0, 0), old.outputRow(0, 0), 2 * Features.HEADS);
    return sources;
  }

  private static int firstPieceRow(Features features, int kingSquare) {
    int row = Features.pieceRow(features.view(Color.WHITE, kingSquare), 0, 0);
    return row - row % Features.ROWS_PER_BUCKET;
  }

  private static void link(int[] sources, int first, int oldFirst, int count) {
    for (int i = 0; i < count; i++) {
      sources[first + i] = oldFirst + i;
    }
  }

  /** Returns the integer that stands for 1 in a row. */
  private static float scale(Features features, int row) {
    return row < features.outputRow(0, 0) ? Network.HIDDEN_SCALE : Network.OUTPUT_SCALE;
  }
}

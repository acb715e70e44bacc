package org.thrice.lab.train;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.thrice.board.Color;
import org.thrice.board.Piece;
import org.thrice.board.Square;
import org.thrice.eval.nnue.Aspect;
import org.thrice.eval.nnue.Features;
import org.thrice.eval.nnue.Shape;

/**
 * In training, each row of the network is a sum of parameter rows: one of its own, and some that it
 * shares with its kin. A knight on f3 so learns from all knights, and a rare state from the common
 * ones, which stretches scarce data. The engine sees only the sums.
 *
 * <p>Checkpoints store the shared rows in the order in which they are first named here.
 */
final class Factors {
  private final Features features;
  private final Map<List<Object>, Integer> shared = new HashMap<>();
  private final List<int[]> byRow = new ArrayList<>();

  Factors(Features features) {
    this.features = features;
    Shape shape = features.shape();
    for (int row = 0; row < shape.kingBucketCount() * Features.ROWS_PER_BUCKET; row++) {
      addPieceRow(row % Features.ROWS_PER_BUCKET);
    }
    for (int owner = 0; owner < 2; owner++) {
      for (Aspect aspect : shape.aspects()) {
        for (int state = 0; state < aspect.states(); state++) {
          addAspectRow(owner, aspect, state);
        }
      }
    }
    for (int row = 0; row < 2 * Features.HEADS; row++) {
      add(IntList.of(outputFactor(row % 2)));
    }
    add(IntList.of());
  }

  /** Returns the row whose first entries are the heads' biases. It follows the network's rows. */
  static int biasRow(Features features) {
    return features.rows();
  }

  /** Returns for each row the parameter rows whose sum it is; none if it doesn't feed a unit. */
  int[][] at(int unit) {
    int[][] factors = new int[byRow.size()][];
    Arrays.setAll(factors, row -> unit < features.length(row) ? byRow.get(row) : new int[0]);
    return factors;
  }

  /** Returns how many units each parameter row feeds. */
  int[] lengths() {
    int[] lengths = new int[byRow.size() + shared.size()];
    for (int row = 0; row < byRow.size(); row++) {
      for (int factor : byRow.get(row)) {
        lengths[factor] = features.length(row);
      }
    }
    return lengths;
  }

  /** Returns the parameter row that all heads share for one side. */
  int outputFactor(int side) {
    return factor("output", side);
  }

  /** Returns the parameter row that all king buckets share for a piece on a square. */
  int squareFactor(int input) {
    return factor("square", input);
  }

  /** Returns the parameter row of the viewer's king, which is in every hidden sum once. */
  int ownKingFactor() {
    return factor("piece", Piece.of(Color.WHITE, Piece.KING));
  }

  private void addPieceRow(int input) {
    int piece = input / Square.COUNT;
    int square = input % Square.COUNT;
    add(
        IntList.of(
            squareFactor(input),
            factor("piece", piece),
            factor("rank", piece, Square.rank(square)),
            factor("file", piece, Square.file(square))));
  }

  private void addAspectRow(int owner, Aspect aspect, int state) {
    IntList parts = new IntArrayList();
    int[] answers = aspect.answersOf(state);
    for (int question = 0; question < answers.length; question++) {
      int context = question > 0 && aspect.hasContext() ? answers[0] : 0;
      if (answers[question] > 0) {
        parts.add(factor("answer", owner, aspect, context, question, answers[question]));
      }
    }
    if (aspect == features.shape().aspects().get(0) && owner == 0) {
      // This is the bias of a run that is not centred: one of these rows is in every sum.
      parts.add(factor("bias"));
    }
    add(parts);
  }

  private void add(IntList sharedParts) {
    byRow.add(IntStream.concat(IntStream.of(byRow.size()), sharedParts.intStream()).toArray());
  }

  private int factor(Object... name) {
    return shared.computeIfAbsent(List.of(name), unused -> biasRow(features) + 1 + shared.size());
  }
}

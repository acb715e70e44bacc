package org.thrice.lab.train;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.objects.Object2IntMap;
import it.unimi.dsi.fastutil.objects.Object2IntOpenHashMap;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.thrice.board.Square;
import org.thrice.eval.nnue.Aspect;
import org.thrice.eval.nnue.Features;

/**
 * In training, each row of the network is a sum of parameter rows: one of its own, and some that it
 * shares with its kin. A knight on f3 so learns from all knights, and a rare state from the common
 * ones, which stretches scarce data. The engine sees only the sums.
 */
final class Factors {
  static final int FIRST_OUTPUT_ROW = Features.INPUTS;

  /** Its first entries are the heads' biases. */
  static final int BIAS_ROW = FIRST_OUTPUT_ROW + 2 * Features.HEADS;

  static final int ROWS = BIAS_ROW + 1;

  private final Object2IntMap<List<Object>> shared = new Object2IntOpenHashMap<>();

  private final int[][] byRow = new int[ROWS][];
  private final BitSet inFormat1 = new BitSet();

  Factors() {
    for (int row = 0; row < ROWS; row++) {
      IntArrayList parts = IntArrayList.of(row);
      if (row < Features.PIECE_INPUTS) {
        addPieceFactors(parts, row % Features.INPUTS_PER_ZONE);
      } else if (row < FIRST_OUTPUT_ROW) {
        int index = row - Features.PIECE_INPUTS;
        int state = index % Aspect.STATES;
        Aspect aspect = Aspect.ofState(state);
        addAspectFactors(parts, index / Aspect.STATES, aspect, state - aspect.firstState());
      } else if (row < BIAS_ROW) {
        parts.add(outputFactor((row - FIRST_OUTPUT_ROW) % 2));
      }
      byRow[row] = parts.toIntArray();
      if (row >= FIRST_OUTPUT_ROW || Features.isInFormat1(row)) {
        Arrays.stream(byRow[row]).forEach(inFormat1::set);
      }
    }
  }

  int parameterRows() {
    return ROWS + shared.size();
  }

  /** Returns the parameter rows whose sum is a row of the network. */
  int[] of(int row) {
    return byRow[row];
  }

  /** Tells whether a parameter row is part of some row that networks of format 1 have. */
  boolean isInFormat1(int parameterRow) {
    return inFormat1.get(parameterRow);
  }

  /** Returns the parameter row that all heads share for one side. */
  int outputFactor(int side) {
    return factor("output", side);
  }

  /** Returns the parameter row that all king zones share for a piece on a square. */
  int squareFactor(int input) {
    return factor("square", input);
  }

  /** Returns the parameter row that is in every hidden sum exactly once. */
  int biasFactor() {
    return factor("bias");
  }

  private void addPieceFactors(IntArrayList parts, int input) {
    int piece = input / Square.COUNT;
    int square = input % Square.COUNT;
    parts.add(squareFactor(input));
    parts.add(factor("piece", piece));
    parts.add(factor("rank", piece, Square.rank(square)));
    parts.add(factor("file", piece, Square.file(square)));
  }

  private void addAspectFactors(IntArrayList parts, int side, Aspect aspect, int state) {
    int[] answers = aspect.answersOf(state);
    for (int question = 0; question < answers.length; question++) {
      // What an answer means depends on the checks left, where those are the first question.
      int context = question > 0 && aspect.beginsWithChecksLeft() ? answers[0] : 0;
      if (answers[question] > 0) {
        parts.add(factor("answer", side, aspect, context, question, answers[question]));
      }
    }
    if (aspect == Aspect.CHECKS && side == 0) {
      parts.add(biasFactor());
    }
  }

  private int factor(Object... name) {
    return shared.computeIfAbsent(List.of(name), unused -> ROWS + shared.size());
  }
}

package org.thrice.lab.train;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.objects.Object2IntMap;
import it.unimi.dsi.fastutil.objects.Object2IntOpenHashMap;
import java.util.List;
import org.thrice.board.Square;
import org.thrice.eval.Features;

/**
 * In training, each row of the network is a sum of parameter rows: one of its own, and some that it
 * shares with its kin. A knight on f3 so learns from all knights, and a rare check state from the
 * common ones, which stretches scarce data. The engine sees only the sums.
 */
final class Factors {
  static final int FIRST_OUTPUT_ROW = Features.INPUTS;

  /** Its first entries are the heads' biases. */
  static final int BIAS_ROW = FIRST_OUTPUT_ROW + 2 * Features.HEADS;

  static final int ROWS = BIAS_ROW + 1;

  private final Object2IntMap<List<Object>> shared = new Object2IntOpenHashMap<>();
  private final int[][] byRow = new int[ROWS][];

  Factors() {
    for (int row = 0; row < ROWS; row++) {
      IntArrayList parts = IntArrayList.of(row);
      if (row < Features.PIECE_INPUTS) {
        addPieceFactors(parts, row / Square.COUNT, row % Square.COUNT);
      } else if (row < FIRST_OUTPUT_ROW) {
        int index = row - Features.PIECE_INPUTS;
        addCheckFactors(parts, index / Features.CHECK_STATES, index % Features.CHECK_STATES);
      } else if (row < BIAS_ROW) {
        parts.add(outputFactor((row - FIRST_OUTPUT_ROW) % 2));
      }
      byRow[row] = parts.toIntArray();
    }
  }

  int parameterRows() {
    return ROWS + shared.size();
  }

  /** Returns the parameter rows whose sum is a row of the network. */
  int[] of(int row) {
    return byRow[row];
  }

  /** Returns the parameter row that all heads share for one side. */
  int outputFactor(int side) {
    return factor("output", side);
  }

  private void addPieceFactors(IntArrayList parts, int piece, int square) {
    parts.add(factor("piece", piece));
    parts.add(factor("rank", piece, Square.rank(square)));
    parts.add(factor("file", piece, Square.file(square)));
  }

  private void addCheckFactors(IntArrayList parts, int side, int state) {
    int counter = state / Features.CHECK_PATTERNS;
    parts.add(factor("counter", side, counter));
    for (int digit = 1; digit < Features.CHECK_PATTERNS; digit *= 3) {
      int grade = state / digit % 3;
      if (grade > 0) {
        parts.add(factor("check", side, counter, digit, grade));
      }
    }
  }

  private int factor(Object... name) {
    return shared.computeIfAbsent(List.of(name), unused -> ROWS + shared.size());
  }
}

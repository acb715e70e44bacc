package org.thrice.solve;

import org.thrice.board.Board;

/**
 * How far the attacker may stray from the move ordering, as in limited discrepancy search.
 *
 * <p>A path starts with some width, and spends it: checks are free, and any other move costs more
 * the later it comes in the order. A move that can't be paid for is left out.
 */
final class Width {
  /** The width at which no move is left out. */
  static final int FULL = 127;

  /** Beyond this width for each move, a selective search costs as much as a full one. */
  private static final int MAX_SELECTIVE_PER_MOVE = 8;

  /** The narrower widths that a position tries first, for each move that is left. */
  private static final int SELECTIVE_STEPS_PER_MOVE = 4;

  private static final int FULL_STEPS_PER_MOVE = 2;

  /** With no time to spare for the checks that are left, a quiet move must lead to checkmate. */
  private static final int MATING_SURCHARGE = 3;

  private static final int EVASION_DISCOUNT = 1;

  private Width() {}

  static int maxSelective(int moves) {
    return Math.min(FULL - 1, MAX_SELECTIVE_PER_MOVE * moves);
  }

  /** Returns how many narrower widths to try before this one. */
  static int broadeningSteps(int moves, int width) {
    int steps =
        width == FULL ? FULL_STEPS_PER_MOVE * (moves - 2) : SELECTIVE_STEPS_PER_MOVE * (moves - 1);
    return Math.min(steps, width);
  }

  /** Returns what the side to move can spend on a move that gives no check. */
  static int forQuietMoves(Board board, int moves, int width) {
    boolean needsMate =
        board.rules().countsChecks() && board.checksLeft(board.sideToMove()) >= moves;
    return width - (needsMate ? MATING_SURCHARGE : 0) + (board.inCheck() ? EVASION_DISCOUNT : 0);
  }

  /** The first quiet move costs 1, the next two 2, the next four 3, and so on. */
  static int quietCost(int index) {
    return Integer.SIZE - Integer.numberOfLeadingZeros(index + 1);
  }
}

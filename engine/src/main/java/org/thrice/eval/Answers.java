package org.thrice.eval;

import org.thrice.board.Board;

/**
 * Turns what is on the board into a small number for a table's index, with no branch to mispredict.
 */
public final class Answers {
  private Answers() {}

  public static int any(long squares) {
    return (Long.bitCount(squares) + 63) >> 6;
  }

  /** Returns 0 for an empty set, 2 if it has one of the better squares, and else 1. */
  public static int grade(long squares, long better) {
    return any(squares) + any(squares & better);
  }

  public static int upTo(int most, long squares) {
    return Math.min(most, Long.bitCount(squares));
  }

  /** Returns a side's checks left, less one; more than three count as three. */
  public static int counter(Board board, int color) {
    return Math.max(1, Math.min(board.checksLeft(color), 3)) - 1;
  }
}

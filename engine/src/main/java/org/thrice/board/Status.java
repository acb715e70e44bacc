package org.thrice.board;

/**
 * A board's small counters packed into an {@code int}, so that one store saves them all.
 *
 * <pre>
 * bit  20..13             12..6        5..3          2..0
 *      reversible plies   en passant   Black's       White's
 *                         square       checks left   checks left
 * </pre>
 */
final class Status {
  /** Repetitions further back than this don't matter: the fifty-move rule has drawn by then. */
  private static final int MAX_REVERSIBLE_PLIES = 200;

  private static final int CHECKS = 63;

  private Status() {}

  static int of(int whiteChecksLeft, int blackChecksLeft, int enPassantSquare) {
    return whiteChecksLeft | blackChecksLeft << 3 | enPassantSquare << 6;
  }

  /** Returns the status after a move that gave no counted check. */
  static int next(int status, int enPassantSquare, boolean reversible) {
    int plies = reversible ? Math.min(reversiblePlies(status) + 1, MAX_REVERSIBLE_PLIES) : 0;
    return (status & CHECKS) | enPassantSquare << 6 | plies << 13;
  }

  /** Counts a check by {@code color}; nothing before it can repeat. */
  static int afterCheck(int status, int color) {
    return (status & 0x1FFF) - (1 << (3 * color));
  }

  static int checksLeft(int status, int color) {
    return (status >> (3 * color)) & 7;
  }

  static boolean hasLastCheckBeenGiven(int status) {
    return (status & 7) == 0 || (status & 56) == 0;
  }

  static int enPassantSquare(int status) {
    return status >> 6 & 127;
  }

  static int reversiblePlies(int status) {
    return status >> 13;
  }
}

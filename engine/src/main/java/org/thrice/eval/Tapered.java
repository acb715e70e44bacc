package org.thrice.eval;

import org.thrice.board.Board;
import org.thrice.board.Piece;

/**
 * A middlegame and an endgame value packed into a {@code long}, so that one addition sums both.
 *
 * <pre>
 * bit  63..32    31..0
 *      endgame   middlegame (its sign borrows from the upper half)
 * </pre>
 */
public final class Tapered {
  /** The phase with all pieces on the board; with none it is 0. */
  public static final int FULL_PHASE = 24;

  private Tapered() {}

  public static long of(int middlegame, int endgame) {
    return ((long) endgame << 32) + middlegame;
  }

  public static int middlegame(long tapered) {
    return (int) tapered;
  }

  public static int endgame(long tapered) {
    return (int) ((tapered + 0x8000_0000L) >> 32);
  }

  public static int phase(Board board) {
    int phase =
        Long.bitCount(board.ofType(Piece.KNIGHT) | board.ofType(Piece.BISHOP))
            + 2 * Long.bitCount(board.ofType(Piece.ROOK))
            + 4 * Long.bitCount(board.ofType(Piece.QUEEN));
    return Math.min(phase, FULL_PHASE);
  }

  public static int blend(long tapered, int phase) {
    return (middlegame(tapered) * phase + endgame(tapered) * (FULL_PHASE - phase)) / FULL_PHASE;
  }
}

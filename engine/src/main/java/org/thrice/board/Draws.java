package org.thrice.board;

/** The draws that can be seen without listing moves. */
public final class Draws {
  public static final int FIFTY_MOVES = 100;

  private Draws() {}

  /**
   * Tells whether the position has stood twice before, or once within the last {@code recentPlies}.
   * A search passes its distance from the root: what it can repeat once, it can repeat again.
   */
  public static boolean isRepetition(Board board, int recentPlies) {
    boolean seen = false;
    for (int back = 4; back <= board.reversiblePlies(); back += 2) {
      if (board.keyAt(board.ply() - back) == board.key()) {
        if (seen || back < recentPlies) {
          return true;
        }
        seen = true;
      }
    }
    return false;
  }

  /** Tells whether neither side can ever win. Where checks count, any piece can give them. */
  public static boolean lacksMaterial(Board board) {
    long others = board.occupied() ^ board.ofType(Piece.KING);
    if (others == 0 || board.rules().countsChecks()) {
      return others == 0;
    }
    if (others == board.ofType(Piece.KNIGHT)) {
      return !Bitboards.hasSeveral(others);
    }
    long onDark = others & Bitboards.DARK_SQUARES;
    return others == board.ofType(Piece.BISHOP) && (onDark == 0 || onDark == others);
  }
}

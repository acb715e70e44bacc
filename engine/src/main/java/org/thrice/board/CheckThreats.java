package org.thrice.board;

/** The squares from which a piece would threaten to give check with its next move. */
public final class CheckThreats {
  private final long[] byType = new long[Piece.TYPES];
  private long queenForks;

  /** Looks outwards from the squares on which a knight, a bishop and a rook would give check. */
  public void find(long knightChecks, long diagonalChecks, long straightChecks, long occupied) {
    byType[Piece.KNIGHT] = Fills.knights(knightChecks);
    byType[Piece.BISHOP] = Fills.bishops(diagonalChecks, occupied);
    byType[Piece.ROOK] = Fills.rooks(straightChecks, occupied);
    byType[Piece.QUEEN] = byType[Piece.BISHOP];
    queenForks = 0;
    addForQueen(byType[Piece.ROOK]);
    addForQueen(Fills.bishops(straightChecks, occupied));
    addForQueen(Fills.rooks(diagonalChecks, occupied));
  }

  /** Returns the squares for a piece type; none for pawns and kings. */
  public long of(int type) {
    return byType[type];
  }

  /** Returns the squares from which a queen would threaten more than one kind of check. */
  public long queenForks() {
    return queenForks;
  }

  private void addForQueen(long squares) {
    queenForks |= byType[Piece.QUEEN] & squares;
    byType[Piece.QUEEN] |= squares;
  }
}

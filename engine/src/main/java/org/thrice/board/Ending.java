package org.thrice.board;

/** Whether and why the game is over. */
public enum Ending {
  NONE,
  LAST_CHECK,
  CHECKMATE,
  STALEMATE,
  INSUFFICIENT_MATERIAL,
  FIFTY_MOVES,
  REPETITION;

  /** Judges a position. Wins come first: one on the hundredth half-move stands. */
  public static Ending of(Board board) {
    if (board.isWonByChecks()) {
      return LAST_CHECK;
    }
    boolean canMove = MoveGenerator.legalMoves(board).length > 0;
    if (!canMove && board.inCheck()) {
      return CHECKMATE;
    }
    if (Draws.lacksMaterial(board)) {
      return INSUFFICIENT_MATERIAL;
    }
    if (!canMove) {
      return STALEMATE;
    }
    if (board.halfmoveClock() >= Draws.FIFTY_MOVES) {
      return FIFTY_MOVES;
    }
    return Draws.isRepetition(board, 0) ? REPETITION : NONE;
  }

  /** Returns who won a decided game. In a set-up position that may be the side to move. */
  public static int winner(Board board) {
    int mover = board.sideToMove();
    return board.checksLeft(mover) == 0 ? mover : Color.opposite(mover);
  }

  /** Returns 2 if White has won, 0 if Black has, and otherwise 1. */
  public static int whiteHalfPoints(Board board) {
    return !of(board).isDecisive() ? 1 : winner(board) == Color.WHITE ? 2 : 0;
  }

  public boolean isDecisive() {
    return this == LAST_CHECK || this == CHECKMATE;
  }
}

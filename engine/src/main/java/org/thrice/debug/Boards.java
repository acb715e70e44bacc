package org.thrice.debug;

import org.thrice.Position;
import org.thrice.Side;
import org.thrice.Square;
import org.thrice.board.Bitboards;
import org.thrice.board.Board;
import org.thrice.board.Piece;
import org.thrice.board.Rules;
import org.thrice.board.Setup;

/** Sets up a position on the engine's own board, which the API keeps to itself. */
public final class Boards {
  private Boards() {}

  /** Returns a board without the moves that led to the position. */
  public static Board of(Position position) {
    Setup setup = new Setup(new Rules(position.variant().checksToWin(), position.isChess960()));
    for (Square square : Square.all()) {
      position
          .pieceAt(square)
          .map(piece -> Piece.of(piece.side().ordinal(), piece.type().ordinal()))
          .ifPresent(piece -> setup.place(piece, square.index()));
    }
    setup.sideToMove = position.sideToMove().ordinal();
    position.castlingRooks().forEach(rook -> setup.castlingRooks |= Bitboards.bit(rook.index()));
    position.enPassantSquare().ifPresent(square -> setup.enPassantSquare = square.index());
    setup.whiteChecksLeft -= position.checksGiven(Side.WHITE);
    setup.blackChecksLeft -= position.checksGiven(Side.BLACK);
    setup.halfmoveClock = position.halfmoveClock();
    setup.fullmoveNumber = position.moveNumber();
    return setup.toBoard();
  }
}

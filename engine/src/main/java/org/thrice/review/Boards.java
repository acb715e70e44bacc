package org.thrice.review;

import org.thrice.Position;
import org.thrice.board.Board;
import org.thrice.board.Rules;
import org.thrice.notation.Fen;

/** The way from the API down to a board, for the few commands that look inside the engine. */
public final class Boards {
  private Boards() {}

  /** Returns a board of its own, without the moves that led to the position. */
  public static Board of(Position position) {
    return Fen.parse(
        position.fen(), new Rules(position.variant().checksToWin(), position.isChess960()));
  }
}

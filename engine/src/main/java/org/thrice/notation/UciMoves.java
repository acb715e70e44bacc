package org.thrice.notation;

import java.util.Locale;
import org.thrice.board.Board;
import org.thrice.board.Color;
import org.thrice.board.MoveGenerator;
import org.thrice.board.Moves;
import org.thrice.board.Piece;
import org.thrice.board.Rules;
import org.thrice.board.Square;

/** Moves as UCI writes them: {@code e2e4}, {@code e7e8q}. */
public final class UciMoves {
  private UciMoves() {}

  /** Writes castling as {@code e1g1}, but as "king takes rook" in Chess960 or where it must be. */
  public static String format(int move, Rules rules) {
    return spell(move, !rules.chess960() && isOrthodoxCastling(move));
  }

  /**
   * Returns the legal move with this text, or {@link Moves#NONE}. Castling may have either form.
   */
  public static int find(Board board, String text) {
    String wanted = text.toLowerCase(Locale.ROOT);
    int from = wanted.length() < 4 ? Square.NONE : Names.parseSquare(wanted.substring(0, 2));
    for (int move : MoveGenerator.legalMoves(board)) {
      if (Moves.from(move) == from
          && (wanted.equals(spell(move, false))
              || (isOrthodoxCastling(move) && wanted.equals(spell(move, true))))) {
        return move;
      }
    }
    return Moves.NONE;
  }

  /** From the e-file the king castles two squares, which no other king move can be mistaken for. */
  private static boolean isOrthodoxCastling(int move) {
    int rookFile = Square.file(Moves.to(move));
    return Moves.isCastling(move)
        && Square.file(Moves.from(move)) == 4
        && (rookFile == 0 || rookFile == 7);
  }

  private static String spell(int move, boolean toCastledKing) {
    int to = toCastledKing ? Moves.castledKing(move) : Moves.to(move);
    String squares = Names.square(Moves.from(move)) + Names.square(to);
    return Moves.isPromotion(move)
        ? squares + Names.piece(Piece.of(Color.BLACK, Moves.promotionType(move)))
        : squares;
  }
}

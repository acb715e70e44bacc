package org.thrice.lab.selfplay;

import java.util.ArrayList;
import java.util.List;
import org.thrice.board.Color;
import org.thrice.board.Piece;
import org.thrice.board.Setup;
import org.thrice.board.Square;

/** The start positions of Chess960, by Scharnagl's numbers. */
public final class Chess960 {
  public static final int STARTS = 960;

  /** The number of the start position of ordinary chess. */
  static final int ORDINARY = 518;

  private Chess960() {}

  /** Puts both sides' men on an empty board, with all rights to castle. */
  public static void arrange(Setup setup, int number) {
    List<Integer> backRank = backRank(number);
    for (int color = Color.WHITE; color <= Color.BLACK; color++) {
      for (int file = 0; file < 8; file++) {
        setup.place(
            Piece.of(color, backRank.get(file)), Square.relative(color, Square.of(file, 0)));
        setup.place(Piece.of(color, Piece.PAWN), Square.relative(color, Square.of(file, 1)));
      }
    }
    setup.castlingRooks = setup.ofType(Piece.ROOK);
  }

  /** The number's digits place the bishops, the queen and the knights; the rest is forced. */
  private static List<Integer> backRank(int number) {
    List<Integer> pieces = new ArrayList<>(List.of(Piece.ROOK, Piece.KING, Piece.ROOK));
    int firstKnight = 0;
    int gap = number / 96;
    for (; gap >= 4 - firstKnight; firstKnight++) {
      gap -= 4 - firstKnight;
    }
    pieces.add(firstKnight, Piece.KNIGHT);
    pieces.add(firstKnight + 1 + gap, Piece.KNIGHT);
    pieces.add(number / 16 % 6, Piece.QUEEN);
    int lightBishop = 2 * (number % 4) + 1;
    int darkBishop = 2 * (number / 4 % 4);
    pieces.add(Math.min(lightBishop, darkBishop), Piece.BISHOP);
    pieces.add(Math.max(lightBishop, darkBishop), Piece.BISHOP);
    return pieces;
  }
}

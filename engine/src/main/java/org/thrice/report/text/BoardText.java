package org.thrice.report.text;

import java.util.Optional;
import org.thrice.Piece;
import org.thrice.Position;
import org.thrice.Side;
import org.thrice.Square;
import org.thrice.report.Wording;

/** The board for a terminal, with the checks that each side has given beside its home rank. */
public final class BoardText {

  /** Filled shapes for both sides, since outlines are hard to see on a coloured square. */
  private static final String FIGURINES = "♟♞♝♜♛♚";

  private static final String LIGHT_SQUARE = "48;5;180";
  private static final String DARK_SQUARE = "48;5;137";
  private static final String WHITE_PIECE = "38;5;231";
  private static final String BLACK_PIECE = "38;5;16";

  private BoardText() {}

  /** Draws the board as the {@code bottom} side sees it. */
  public static String of(Position position, Side bottom, Style style) {
    boolean flipped = bottom == Side.BLACK;
    StringBuilder text = new StringBuilder();
    for (int row = 0; row < 8; row++) {
      text.append(style.faint(" " + (flipped ? row + 1 : 8 - row))).append(' ');
      for (int column = 0; column < 8; column++) {
        Square square = flipped ? new Square(7 - column, row) : new Square(column, 7 - row);
        text.append(square(position.pieceAt(square), (row + column) % 2 == 0, style));
      }
      String note =
          switch (row) {
            case 0 -> checks(position, bottom.opposite());
            case 4 -> style.bold(Wording.state(position));
            case 7 -> checks(position, bottom);
            default -> "";
          };
      text.append(note.isEmpty() ? "" : "   " + note).append('\n');
    }
    String files =
        String.join(style.colour() ? "  " : " ", (flipped ? "hgfedcba" : "abcdefgh").split("", 8));
    return text.append(style.faint("    " + files)).append('\n').toString();
  }

  private static String square(Optional<Piece> piece, boolean light, Style style) {
    if (!style.colour()) {
      return " " + piece.map(Piece::letter).orElse('.');
    }
    char sign =
        piece
            .map(one -> style.figurines() ? FIGURINES.charAt(one.type().ordinal()) : one.letter())
            .orElse(' ');
    String ink =
        piece.filter(one -> one.side() == Side.WHITE).isPresent() ? WHITE_PIECE : BLACK_PIECE;
    return style.paint((light ? LIGHT_SQUARE : DARK_SQUARE) + ";" + ink, " " + sign + " ");
  }

  private static String checks(Position position, Side side) {
    int toWin = position.variant().checksToWin();
    return toWin == 0
        ? ""
        : Wording.format(
            "%s has given %d of %d checks", Wording.side(side), position.checksGiven(side), toWin);
  }
}

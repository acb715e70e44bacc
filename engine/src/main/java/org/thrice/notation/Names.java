package org.thrice.notation;

import org.thrice.board.Color;
import org.thrice.board.Piece;
import org.thrice.board.Square;

/** The letters and names of pieces, squares and sides. */
public final class Names {
  private static final String PIECE_LETTERS = "PpNnBbRrQqKk";

  private Names() {}

  /** Returns a piece's FEN letter: upper case for White. */
  public static char piece(int piece) {
    return PIECE_LETTERS.charAt(piece);
  }

  /** Returns the piece with a FEN letter, or {@link Piece#NONE}. */
  public static int parsePiece(char letter) {
    int piece = PIECE_LETTERS.indexOf(letter);
    return piece < 0 ? Piece.NONE : piece;
  }

  public static char file(int square) {
    return (char) ('a' + Square.file(square));
  }

  public static char rank(int square) {
    return (char) ('1' + Square.rank(square));
  }

  public static String square(int square) {
    return new String(new char[] {file(square), rank(square)});
  }

  /** Returns the square with a name such as {@code e4}, or {@link Square#NONE}. */
  public static int parseSquare(String name) {
    if (name.length() != 2) {
      return Square.NONE;
    }
    int file = name.charAt(0) - 'a';
    int rank = name.charAt(1) - '1';
    return ((file | rank) & ~7) == 0 ? Square.of(file, rank) : Square.NONE;
  }

  /** Returns {@code 12.} for a move of White's, and {@code 12...} for one of Black's. */
  public static String moveNumber(int number, boolean white) {
    return number + (white ? "." : "...");
  }

  public static String color(int color) {
    return color == Color.WHITE ? "White" : "Black";
  }
}

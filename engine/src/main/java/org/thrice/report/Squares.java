package org.thrice.report;

import org.thrice.Position;

/** A position's pieces as 64 FEN letters, from a8 along the ranks to h1. */
final class Squares {
  static final char EMPTY = '.';

  private Squares() {}

  static String of(Position position) {
    String fen = position.fen();
    StringBuilder squares = new StringBuilder();
    for (char sign : fen.substring(0, fen.indexOf(' ')).replace("/", "").toCharArray()) {
      squares.append(Character.isDigit(sign) ? String.valueOf(EMPTY).repeat(sign - '0') : sign);
    }
    return squares.toString();
  }
}

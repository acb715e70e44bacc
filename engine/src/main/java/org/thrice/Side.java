package org.thrice;

import org.thrice.board.Color;

/** A player's colour. */
public enum Side {
  /** The side that moves first. */
  WHITE,
  /** The side that moves second. */
  BLACK;

  /** Returns the other side. */
  public Side opposite() {
    return this == WHITE ? BLACK : WHITE;
  }

  static Side of(int color) {
    return color == Color.WHITE ? WHITE : BLACK;
  }
}

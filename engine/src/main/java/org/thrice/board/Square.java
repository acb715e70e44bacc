package org.thrice.board;

/** Squares as numbers: a1 is 0, h1 is 7, h8 is 63. Files and ranks count from 0. */
public final class Square {
  public static final int COUNT = 64;
  public static final int NONE = 64;

  private Square() {}

  public static int of(int file, int rank) {
    return rank << 3 | file;
  }

  public static int file(int square) {
    return square & 7;
  }

  public static int rank(int square) {
    return square >> 3;
  }

  /** Returns the square as {@code color} sees it, with its own back rank first. */
  public static int relative(int color, int square) {
    return square ^ (56 * color);
  }
}

package org.thrice.board;

/** The two sides, as array indices. */
public final class Color {
  public static final int WHITE = 0;
  public static final int BLACK = 1;

  private Color() {}

  public static int opposite(int color) {
    return color ^ 1;
  }

  /** Returns the square offset of one step towards the other side: 8 or -8. */
  public static int forward(int color) {
    return 8 - 16 * color;
  }
}

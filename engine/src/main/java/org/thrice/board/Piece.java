package org.thrice.board;

/**
 * Piece types, and pieces packed into an {@code int}.
 *
 * <pre>
 * bit  3 2 1   0
 *      type    color
 * </pre>
 */
public final class Piece {
  public static final int PAWN = 0;
  public static final int KNIGHT = 1;
  public static final int BISHOP = 2;
  public static final int ROOK = 3;
  public static final int QUEEN = 4;
  public static final int KING = 5;
  public static final int TYPES = 6;
  public static final int COUNT = 12;

  /** What stands on an empty square. Its type is {@link #TYPES}. */
  public static final int NONE = 12;

  private Piece() {}

  public static int of(int color, int type) {
    return type << 1 | color;
  }

  public static int type(int piece) {
    return piece >> 1;
  }

  public static int color(int piece) {
    return piece & 1;
  }
}

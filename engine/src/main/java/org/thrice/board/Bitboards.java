package org.thrice.board;

/** Sets of squares as a {@code long}: bit n is square n. */
public final class Bitboards {
  public static final long FILE_A = 0x0101010101010101L;
  public static final long FILE_H = FILE_A << 7;
  public static final long BACK_RANKS = 0xFF000000000000FFL;
  public static final long DARK_SQUARES = 0xAA55AA55AA55AA55L;

  private Bitboards() {}

  public static long bit(int square) {
    return 1L << square;
  }

  public static boolean contains(long squares, int square) {
    return (squares >>> square & 1) != 0;
  }

  /** Returns 1 if the set contains the square, else 0. */
  public static int bitAt(long squares, int square) {
    return (int) (squares >>> square) & 1;
  }

  /** Returns the lowest square of a set, or {@link Square#NONE} if it is empty. */
  public static int first(long squares) {
    return Long.numberOfTrailingZeros(squares);
  }

  public static int last(long squares) {
    return 63 - Long.numberOfLeadingZeros(squares);
  }

  public static boolean hasSeveral(long squares) {
    return (squares & (squares - 1)) != 0;
  }

  public static long file(int file) {
    return FILE_A << file;
  }

  /** Returns a rank counted from {@code color}'s own back rank. */
  public static long relativeRank(int color, int rank) {
    return 0xFFL << Square.relative(color, rank << 3);
  }

  /** Moves each square a rank ahead. The set must have none on {@code color}'s last rank. */
  public static long forward(int color, long squares) {
    return Long.rotateLeft(squares, Color.forward(color));
  }

  /** Returns the squares directly to the left and right of those in the set. */
  public static long beside(long squares) {
    return (squares & ~FILE_A) >>> 1 | (squares & ~FILE_H) << 1;
  }
}

package org.thrice.board;

import static org.thrice.board.Bitboards.bit;

/**
 * The squares that each piece attacks, from tables that are filled once.
 *
 * <p>Indices are masked to the table's size, which lets the JIT drop the bounds checks.
 */
public final class Attacks {
  private static final long[] KNIGHT = new long[64];
  private static final long[] KING = new long[64];
  private static final long[] ROOK_RAYS = new long[64];
  private static final long[] BISHOP_RAYS = new long[64];
  private static final long[] BETWEEN = new long[64 * 64];
  private static final long[] LINE = new long[64 * 64];

  static {
    for (int square = 0; square < 64; square++) {
      fillLeapers(square);
      ROOK_RAYS[square] = rook(square, 0);
      BISHOP_RAYS[square] = bishop(square, 0);
    }
    for (int square = 0; square < 64; square++) {
      fillLines(square);
    }
  }

  private Attacks() {}

  /** Returns the squares that a set of pawns attacks. */
  public static long pawns(int color, long pawns) {
    long beside = Bitboards.beside(pawns);
    return color == Color.WHITE ? beside << 8 : beside >>> 8;
  }

  public static long knight(int square) {
    return KNIGHT[square & 63];
  }

  public static long king(int square) {
    return KING[square & 63];
  }

  public static long bishop(int square, long occupied) {
    return Lines.diagonal(square, occupied) | Lines.antidiagonal(square, occupied);
  }

  public static long rook(int square, long occupied) {
    return Lines.rank(square, occupied) | Lines.file(square, occupied);
  }

  /** Returns a bishop's attacks on an empty board. */
  public static long bishopRays(int square) {
    return BISHOP_RAYS[square & 63];
  }

  /** Returns a rook's attacks on an empty board. */
  public static long rookRays(int square) {
    return ROOK_RAYS[square & 63];
  }

  /** Returns the attacks of any piece type but the pawn. */
  public static long of(int type, int square, long occupied) {
    return switch (type) {
      case Piece.KNIGHT -> knight(square);
      case Piece.BISHOP -> bishop(square, occupied);
      case Piece.ROOK -> rook(square, occupied);
      case Piece.QUEEN -> bishop(square, occupied) | rook(square, occupied);
      default -> king(square);
    };
  }

  /** Returns the squares strictly between two that share a line, or none. */
  public static long between(int first, int second) {
    return BETWEEN[(first << 6 | second) & 4095];
  }

  /** Returns the whole rank, file or diagonal through two squares, or none. */
  public static long line(int first, int second) {
    return LINE[(first << 6 | second) & 4095];
  }

  private static void fillLeapers(int square) {
    long oneAside = Bitboards.beside(bit(square));
    long twoAside = Bitboards.beside(oneAside) & ~bit(square);
    long row = oneAside | bit(square);
    KING[square] = oneAside | row << 8 | row >>> 8;
    KNIGHT[square] = oneAside << 16 | oneAside >>> 16 | twoAside << 8 | twoAside >>> 8;
  }

  private static void fillLines(int from) {
    for (int type = Piece.BISHOP; type <= Piece.ROOK; type++) {
      for (long rest = of(type, from, 0); rest != 0; rest &= rest - 1) {
        int to = Bitboards.first(rest);
        LINE[from << 6 | to] = (of(type, from, 0) & of(type, to, 0)) | bit(from) | bit(to);
        BETWEEN[from << 6 | to] = of(type, from, bit(to)) & of(type, to, bit(from));
      }
    }
  }
}

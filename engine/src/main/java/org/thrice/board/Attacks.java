package org.thrice.board;

import static org.thrice.board.Bitboards.bit;

/**
 * The squares that each piece attacks, from tables that are filled once.
 *
 * <p>Indices are masked to the table's size, which lets the JIT drop the bounds checks.
 */
public final class Attacks {
  private static final int[][] ROOK_STEPS = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
  private static final int[][] BISHOP_STEPS = {{1, 1}, {-1, 1}, {1, -1}, {-1, -1}};

  private static final long[] KNIGHT = new long[64];
  private static final long[] KING = new long[64];
  private static final long[] ROOK_RAYS = new long[64];
  private static final long[] BISHOP_RAYS = new long[64];
  private static final long[] ROOK_BLOCKERS = new long[64];
  private static final long[] BISHOP_BLOCKERS = new long[64];
  private static final long[] ROOK = new long[64 << Magics.ROOK_BITS];
  private static final long[] BISHOP = new long[64 << Magics.BISHOP_BITS];
  private static final long[] BETWEEN = new long[64 * 64];
  private static final long[] LINE = new long[64 * 64];

  static {
    for (int square = 0; square < 64; square++) {
      fillLeapers(square);
      fillSliders(square);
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
    return BISHOP[bishopIndex(square & 63, occupied) & (BISHOP.length - 1)];
  }

  public static long rook(int square, long occupied) {
    return ROOK[rookIndex(square & 63, occupied) & (ROOK.length - 1)];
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

  private static int bishopIndex(int square, long occupied) {
    long hash = (occupied & BISHOP_BLOCKERS[square]) * Magics.BISHOP[square];
    return (square << Magics.BISHOP_BITS) + (int) (hash >>> (64 - Magics.BISHOP_BITS));
  }

  private static int rookIndex(int square, long occupied) {
    long hash = (occupied & ROOK_BLOCKERS[square]) * Magics.ROOK[square];
    return (square << Magics.ROOK_BITS) + (int) (hash >>> (64 - Magics.ROOK_BITS));
  }

  private static void fillLeapers(int square) {
    long oneAside = Bitboards.beside(bit(square));
    long twoAside = Bitboards.beside(oneAside) & ~bit(square);
    long row = oneAside | bit(square);
    KING[square] = oneAside | row << 8 | row >>> 8;
    KNIGHT[square] = oneAside << 16 | oneAside >>> 16 | twoAside << 8 | twoAside >>> 8;
  }

  private static void fillSliders(int square) {
    ROOK_RAYS[square] = slide(square, 0, ROOK_STEPS);
    BISHOP_RAYS[square] = slide(square, 0, BISHOP_STEPS);
    // A piece at the end of a ray blocks nothing.
    long edges =
        (Bitboards.BACK_RANKS & ~Bitboards.relativeRank(Color.WHITE, Square.rank(square)))
            | ((Bitboards.FILE_A | Bitboards.FILE_H) & ~Bitboards.file(Square.file(square)));
    ROOK_BLOCKERS[square] = ROOK_RAYS[square] & ~edges;
    BISHOP_BLOCKERS[square] = BISHOP_RAYS[square] & ~edges;
    long subset = 0;
    do {
      ROOK[rookIndex(square, subset)] = slide(square, subset, ROOK_STEPS);
      subset = (subset - ROOK_BLOCKERS[square]) & ROOK_BLOCKERS[square];
    } while (subset != 0);
    do {
      BISHOP[bishopIndex(square, subset)] = slide(square, subset, BISHOP_STEPS);
      subset = (subset - BISHOP_BLOCKERS[square]) & BISHOP_BLOCKERS[square];
    } while (subset != 0);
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

  private static long slide(int square, long occupied, int[][] steps) {
    long attacks = 0;
    for (int[] step : steps) {
      int file = Square.file(square) + step[0];
      int rank = Square.rank(square) + step[1];
      for (; ((file | rank) & ~7) == 0; file += step[0], rank += step[1]) {
        long reached = bit(Square.of(file, rank));
        attacks |= reached;
        if ((occupied & reached) != 0) {
          break;
        }
      }
    }
    return attacks;
  }
}

package org.thrice.board;

import static org.thrice.board.Bitboards.FILE_A;

/**
 * A slider's attacks along one line, by kindergarten bitboards: a multiplication gathers the line's
 * six inner squares into an index. The tables take 9 KB. Magic bitboards need fewer steps, but
 * their megabytes would push the network out of the cache.
 *
 * <p>Indices are masked to the table's size, which lets the JIT drop the bounds checks.
 */
final class Lines {
  private static final long FILE_B = FILE_A << 1;

  /** Times the a-file, it has the file's inner squares in its top six bits. */
  private static final long FILE_GATHERER = 0x0080_4020_1008_0400L;

  // By square: its whole diagonal, that rises to the right or to the left.
  private static final long[] DIAGONALS = new long[64];
  private static final long[] ANTIDIAGONALS = new long[64];

  /** By the slider's file and the line's occupancy: the files that it reaches. */
  private static final long[] FILES_REACHED = new long[8 * 64];

  /** By the slider's rank and its file's occupancy: the squares of the a-file that it reaches. */
  private static final long[] RANKS_REACHED = new long[8 * 64];

  static {
    for (int square = 0; square < 64; square++) {
      DIAGONALS[square] = slide(square, 0, 1, 1);
      ANTIDIAGONALS[square] = slide(square, 0, -1, 1);
    }
    for (int place = 0; place < 8; place++) {
      for (int inner = 0; inner < 64; inner++) {
        FILES_REACHED[place << 6 | inner] = slide(place, inner << 1, 1, 0) * FILE_A;
        long file = 0;
        for (int rank = 1; rank < 7; rank++) {
          file |= (inner >> (rank - 1) & 1L) << (8 * rank);
        }
        RANKS_REACHED[place << 6 | gatherFile(file)] = slide(8 * place, file, 0, 1);
      }
    }
  }

  private Lines() {}

  static long diagonal(int square, long occupied) {
    return along(DIAGONALS[square & 63], square, occupied);
  }

  static long antidiagonal(int square, long occupied) {
    return along(ANTIDIAGONALS[square & 63], square, occupied);
  }

  static long rank(int square, long occupied) {
    int inner = (int) (occupied >>> ((square & 56) + 1)) & 63;
    return FILES_REACHED[(square << 6 | inner) & 511] & (0xFFL << (square & 56));
  }

  static long file(int square, long occupied) {
    int inner = gatherFile(occupied >>> (square & 7) & FILE_A);
    return RANKS_REACHED[((square & 56) << 3 | inner) & 511] << (square & 7);
  }

  private static long along(long diagonal, int square, long occupied) {
    int inner = (int) (((occupied & diagonal) * FILE_B) >>> 58);
    return FILES_REACHED[(square << 6 | inner) & 511] & diagonal;
  }

  private static int gatherFile(long fileA) {
    return (int) ((fileA * FILE_GATHERER) >>> 58);
  }

  /** Walks from a square both ways along a line, up to and including the first man. */
  private static long slide(int square, long occupied, int fileStep, int rankStep) {
    long attacks = 0;
    for (int sign = -1; sign <= 1; sign += 2) {
      int file = Square.file(square) + sign * fileStep;
      int rank = Square.rank(square) + sign * rankStep;
      for (long reached = 0; ((file | rank) & ~7) == 0 && (occupied & reached) == 0; ) {
        reached = Bitboards.bit(Square.of(file, rank));
        attacks |= reached;
        file += sign * fileStep;
        rank += sign * rankStep;
      }
    }
    return attacks;
  }
}

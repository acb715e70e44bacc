package org.thrice.board;

/** The random numbers whose exclusive-or is a position's key. They are the same in every run. */
public final class Zobrist {
  private static final long[] PIECES = numbers(1, 16 * 64);
  private static final long[] CASTLING_ROOKS = numbers(2, 64);
  private static final long[] EN_PASSANT = numbers(3, 64);
  private static final long[] CHECKS_LEFT = numbers(4, 16);

  static final long BLACK_TO_MOVE = mix(5);

  private Zobrist() {}

  /** Computes from scratch the key that a board keeps up to date move by move. */
  public static long of(Board board) {
    long key = board.sideToMove() == Color.BLACK ? BLACK_TO_MOVE : 0;
    for (long rest = board.occupied(); rest != 0; rest &= rest - 1) {
      int square = Bitboards.first(rest);
      key ^= piece(board.pieceAt(square), square);
    }
    if (board.enPassantSquare() != Square.NONE) {
      key ^= enPassant(board.enPassantSquare());
    }
    if (board.rules().countsChecks()) {
      key ^= checksLeft(Color.WHITE, board.checksLeft(Color.WHITE));
      key ^= checksLeft(Color.BLACK, board.checksLeft(Color.BLACK));
    }
    return key ^ castlingRooks(board.castlingRooks());
  }

  /** Scrambles a number, with the finaliser of the SplitMix64 generator. */
  public static long mix(long value) {
    long mixed = value * 0x9E3779B97F4A7C15L;
    mixed = (mixed ^ mixed >>> 30) * 0xBF58476D1CE4E5B9L;
    mixed = (mixed ^ mixed >>> 27) * 0x94D049BB133111EBL;
    return mixed ^ mixed >>> 31;
  }

  static long piece(int piece, int square) {
    return PIECES[(piece << 6 | square) & 1023];
  }

  static long castlingRooks(long rooks) {
    long key = 0;
    for (long rest = rooks; rest != 0; rest &= rest - 1) {
      key ^= CASTLING_ROOKS[Bitboards.first(rest) & 63];
    }
    return key;
  }

  static long enPassant(int square) {
    return EN_PASSANT[square & 63];
  }

  static long checksLeft(int color, int checksLeft) {
    return CHECKS_LEFT[(color << 3 | checksLeft) & 15];
  }

  private static long[] numbers(long series, int count) {
    long[] numbers = new long[count];
    for (int i = 0; i < count; i++) {
      numbers[i] = mix(series << 32 | i);
    }
    return numbers;
  }
}

package org.thrice.board;

/**
 * Moves packed into an {@code int}.
 *
 * <pre>
 * bit  14..12   11..6   5..0
 *      kind     from    to
 * </pre>
 *
 * <p>Kinds 0 to 2 are a normal move, castling and en passant; 4 to 7 promote to a knight, bishop,
 * rook or queen. Castling is "king takes own rook", which is unambiguous in Chess960 too. Self-play
 * files store this layout, so it must not change.
 */
public final class Moves {
  /** No move, and the null move. */
  public static final int NONE = 0;

  /** More than any position has, reachable or not: the size of a move buffer. */
  public static final int MAX_PER_POSITION = 320;

  private static final int CASTLING = 1 << 12;
  private static final int EN_PASSANT = 2 << 12;
  private static final int PROMOTION = 4 << 12;
  private static final int KIND = 7 << 12;

  private Moves() {}

  public static int normal(int from, int to) {
    return from << 6 | to;
  }

  /** Returns the normal move that reaches a square by a step of {@code offset}. */
  static int arriving(int to, int offset) {
    return 65 * to - 64 * offset;
  }

  public static int castling(int king, int rook) {
    return CASTLING | normal(king, rook);
  }

  public static int enPassant(int from, int to) {
    return EN_PASSANT | normal(from, to);
  }

  public static int promotion(int from, int to, int type) {
    return PROMOTION | (type - Piece.KNIGHT) << 12 | normal(from, to);
  }

  public static int from(int move) {
    return move >> 6 & 63;
  }

  public static int to(int move) {
    return move & 63;
  }

  /** Returns both squares as one number below 4096. */
  public static int fromTo(int move) {
    return move & 4095;
  }

  public static boolean isNormal(int move) {
    return (move & KIND) == 0;
  }

  public static boolean isCastling(int move) {
    return (move & KIND) == CASTLING;
  }

  public static boolean isEnPassant(int move) {
    return (move & KIND) == EN_PASSANT;
  }

  public static boolean isPromotion(int move) {
    return (move & PROMOTION) != 0;
  }

  public static int promotionType(int move) {
    return (move >> 12 & 3) + Piece.KNIGHT;
  }

  /** Returns where the king lands in a castling move: the g-file or the c-file. */
  public static int castledKing(int move) {
    return Square.of(to(move) > from(move) ? 6 : 2, Square.rank(from(move)));
  }

  /** Returns where the rook lands in a castling move: the f-file or the d-file. */
  public static int castledRook(int move) {
    return Square.of(to(move) > from(move) ? 5 : 3, Square.rank(from(move)));
  }

  /** Returns the square of the pawn that an en passant move captures. */
  public static int enPassantVictim(int move) {
    return to(move) ^ 8;
  }
}

package org.thrice.board;

import java.util.Optional;

/** A position as someone described it, legal or not. Only a flawless one becomes a board. */
public final class Setup extends Placement {
  /** Why a set-up is no position. */
  public enum Flaw {
    KING_COUNT,
    PAWN_ON_BACK_RANK,
    WAITING_SIDE_IN_CHECK,
    CHECK_COUNTERS
  }

  private static final long E_FILE = Bitboards.file(4);
  private static final long CORNER_FILES = Bitboards.file(0) | Bitboards.file(7);

  public final Rules rules;
  public int sideToMove = Color.WHITE;
  public long castlingRooks;
  public int enPassantSquare = Square.NONE;
  public int whiteChecksLeft;
  public int blackChecksLeft;
  public int halfmoveClock;
  public int fullmoveNumber = 1;

  /** Starts an empty board with no checks given. */
  public Setup(Rules rules) {
    this.rules = rules;
    whiteChecksLeft = rules.checksLeftAtStart();
    blackChecksLeft = rules.checksLeftAtStart();
  }

  /** Describes a position with the colours swapped and the ranks reversed. */
  public static Setup flipped(Board board) {
    Setup setup = new Setup(board.rules());
    for (long left = board.occupied(); left != 0; left &= left - 1) {
      int square = Bitboards.first(left);
      int piece = board.pieceAt(square);
      setup.place(
          Piece.of(Color.opposite(Piece.color(piece)), Piece.type(piece)),
          Square.relative(Color.BLACK, square));
    }
    setup.sideToMove = Color.opposite(board.sideToMove());
    setup.castlingRooks = Long.reverseBytes(board.castlingRooks());
    if (board.enPassantSquare() != Square.NONE) {
      setup.enPassantSquare = Square.relative(Color.BLACK, board.enPassantSquare());
    }
    setup.whiteChecksLeft = board.checksLeft(Color.BLACK);
    setup.blackChecksLeft = board.checksLeft(Color.WHITE);
    setup.halfmoveClock = board.halfmoveClock();
    setup.fullmoveNumber = board.fullmoveNumber();
    return setup;
  }

  /** Puts a piece on a square that is still empty. */
  public void place(int piece, int square) {
    put(piece, square);
  }

  public boolean hasOneKingEach() {
    return Long.bitCount(pieces(Color.WHITE, Piece.KING)) == 1
        && Long.bitCount(pieces(Color.BLACK, Piece.KING)) == 1;
  }

  /** Returns the first flaw, if there is one. Being unreachable from the start is none. */
  public Optional<Flaw> flaw() {
    if (!hasOneKingEach()) {
      return Optional.of(Flaw.KING_COUNT);
    }
    if ((ofType(Piece.PAWN) & Bitboards.BACK_RANKS) != 0) {
      return Optional.of(Flaw.PAWN_ON_BACK_RANK);
    }
    if (attackers(sideToMove, kingSquare(Color.opposite(sideToMove)), occupied()) != 0) {
      return Optional.of(Flaw.WAITING_SIDE_IN_CHECK);
    }
    return hasSoundCounters() ? Optional.empty() : Optional.of(Flaw.CHECK_COUNTERS);
  }

  /** Returns the position; the caller has made sure that there is no {@link #flaw}. */
  public Board toBoard() {
    if (flaw().isPresent()) {
      throw new IllegalStateException("the set-up has a flaw: " + flaw().get());
    }
    castlingRooks = usableCastlingRooks();
    return new Board(this);
  }

  /**
   * Returns the castling rights that fit the pieces: one on each side of a king on its home rank.
   * Outside Chess960 the king must stand on the e-file, and the rook in its corner.
   */
  public long usableCastlingRooks() {
    return usableCastlingRooks(Color.WHITE) | usableCastlingRooks(Color.BLACK);
  }

  /** Returns the en passant square if a pawn has just passed it and can be taken, else none. */
  int usableEnPassantSquare() {
    if (enPassantSquare == Square.NONE
        || Square.rank(Square.relative(sideToMove, enPassantSquare)) != 5) {
      return Square.NONE;
    }
    boolean usable =
        Math.min(whiteChecksLeft, blackChecksLeft) > 0
            && pieceAt(enPassantSquare) == Piece.NONE
            && pieceAt(enPassantSquare ^ 8) == Piece.of(Color.opposite(sideToMove), Piece.PAWN)
            && enPassantCapturers(sideToMove, enPassantSquare) != 0;
    return usable ? enPassantSquare : Square.NONE;
  }

  private long usableCastlingRooks(int color) {
    long homeRank = Bitboards.relativeRank(color, 0);
    long king = pieces(color, Piece.KING) & (rules.chess960() ? homeRank : homeRank & E_FILE);
    long rooks = castlingRooks & pieces(color, Piece.ROOK) & homeRank;
    rooks &= rules.chess960() ? homeRank : CORNER_FILES;
    return king == 0
        ? 0
        : Long.lowestOneBit(rooks & (king - 1)) | Long.highestOneBit(rooks & ~(king - 1));
  }

  private boolean hasSoundCounters() {
    int most = Math.max(whiteChecksLeft, blackChecksLeft);
    int least = Math.min(whiteChecksLeft, blackChecksLeft);
    return least >= 0 && most > 0 && most <= rules.checksLeftAtStart();
  }
}

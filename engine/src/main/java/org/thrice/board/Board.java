package org.thrice.board;

import static org.thrice.board.Bitboards.bit;

import java.util.Arrays;

/** A legal position that changes as moves are made and unmade. One thread uses it at a time. */
public final class Board extends Placement {
  private Rules rules;
  private int sideToMove;
  private long castlingRooks;
  private int status;
  private int halfmoveClock;
  private long checkers;
  private long key;

  /** How many half-moves of the game came before the first entry of the history. */
  private int pliesBeforeHistory;

  private Undo[] history = new Undo[0];
  private int ply;
  private int firstOwnPly;

  Board(Setup setup) {
    copyPiecesFrom(setup);
    rules = setup.rules;
    sideToMove = setup.sideToMove;
    castlingRooks = setup.castlingRooks;
    status = Status.of(setup.whiteChecksLeft, setup.blackChecksLeft, setup.usableEnPassantSquare());
    halfmoveClock = setup.halfmoveClock;
    pliesBeforeHistory = 2 * (setup.fullmoveNumber - 1) + sideToMove;
    checkers = attackers(Color.opposite(sideToMove), kingSquare(sideToMove), occupied());
    key = Zobrist.of(this);
  }

  /** Copies a board, as {@link #copyFrom} does. */
  public Board(Board other) {
    rules = other.rules;
    copyFrom(other);
  }

  /**
   * Takes over another board's position, with the earlier keys that could still repeat. The moves
   * that led to it can't be unmade here.
   */
  public void copyFrom(Board other) {
    copyPiecesFrom(other);
    rules = other.rules;
    sideToMove = other.sideToMove;
    castlingRooks = other.castlingRooks;
    status = other.status;
    halfmoveClock = other.halfmoveClock;
    checkers = other.checkers;
    key = other.key;
    ply = Status.reversiblePlies(status);
    pliesBeforeHistory = other.gamePly() - ply;
    firstOwnPly = ply;
    reserve(0);
    for (int i = 0; i < ply; i++) {
      history[i].key = other.history[other.ply - ply + i].key;
    }
  }

  /** Makes room for this many more moves, so that making them allocates nothing. */
  public void reserve(int plies) {
    int filled = history.length;
    if (filled < ply + plies) {
      history = Arrays.copyOf(history, ply + plies);
      for (int i = filled; i < history.length; i++) {
        history[i] = new Undo();
      }
    }
  }

  public Rules rules() {
    return rules;
  }

  public int sideToMove() {
    return sideToMove;
  }

  /** Returns the rooks that may still castle. */
  public long castlingRooks() {
    return castlingRooks;
  }

  /** Returns the target of a legal en passant capture, or {@link Square#NONE}. */
  public int enPassantSquare() {
    return Status.enPassantSquare(status);
  }

  /** Returns how many more checks {@code color} must give to win, or {@link Rules#UNCOUNTED}. */
  public int checksLeft(int color) {
    return Status.checksLeft(status, color);
  }

  public int checksGiven(int color) {
    return rules.checksLeftAtStart() - checksLeft(color);
  }

  /** Tells whether a side has given its last check, which leaves no legal moves. */
  public boolean isWonByChecks() {
    return Status.hasLastCheckBeenGiven(status);
  }

  public int halfmoveClock() {
    return halfmoveClock;
  }

  /** Returns the half-moves played in the whole game. */
  public int gamePly() {
    return pliesBeforeHistory + ply;
  }

  public int fullmoveNumber() {
    return gamePly() / 2 + 1;
  }

  public long checkers() {
    return checkers;
  }

  public boolean inCheck() {
    return checkers != 0;
  }

  public long key() {
    return key;
  }

  /** Returns the key after a move, unless it captures, checks or changes any rights. */
  public long likelyKeyAfter(int move) {
    int piece = pieceAt(Moves.from(move));
    return key
        ^ Zobrist.BLACK_TO_MOVE
        ^ Zobrist.piece(piece, Moves.from(move))
        ^ Zobrist.piece(piece, Moves.to(move));
  }

  /** Returns the length of this board's history, which numbers the positions in it. */
  public int ply() {
    return ply;
  }

  /** Returns the ply at which this board was set up or copied. Before it, only keys are known. */
  public int firstOwnPly() {
    return firstOwnPly;
  }

  /** Returns the key of an earlier position. */
  public long keyAt(int earlierPly) {
    return history[earlierPly].key;
  }

  /** Returns the move made from an earlier position; {@link Moves#NONE} for a null move. */
  public int moveAt(int earlierPly) {
    return history[earlierPly].move;
  }

  /** Returns the piece that made {@link #moveAt}. */
  public int movedAt(int earlierPly) {
    return history[earlierPly].moved;
  }

  /** Returns the piece that {@link #moveAt} captured, or {@link Piece#NONE}. */
  public int capturedAt(int earlierPly) {
    return history[earlierPly].captured;
  }

  /** Returns how far back a repetition could lie: to the last capture, pawn move or check. */
  public int reversiblePlies() {
    return Status.reversiblePlies(status);
  }

  public boolean isCapture(int move) {
    return Bitboards.contains(ofColor(Color.opposite(sideToMove)), Moves.to(move))
        || Moves.isEnPassant(move);
  }

  /** Tells whether a move changes the material: a capture or a promotion. */
  public boolean isNoisy(int move) {
    return isCapture(move) || Moves.isPromotion(move);
  }

  /** Plays a legal move. */
  public void make(int move) {
    make(move, true);
  }

  /** Plays a legal move, which is quicker if the caller knows that it gives no check. */
  public void make(int move, boolean mayCheck) {
    int from = Moves.from(move);
    int piece = pieceAt(from);
    int mover = sideToMove;
    Undo undo = pushUndo(move, piece);
    int captured = Moves.isNormal(move) ? makeNormal(move, piece) : makeSpecial(move, piece);
    undo.captured = captured;
    if (castlingRooks != 0) {
      revokeCastling(move, piece);
    }
    sideToMove = Color.opposite(mover);
    boolean pawnMove = Piece.type(piece) == Piece.PAWN;
    boolean reversible = !pawnMove && captured == Piece.NONE;
    halfmoveClock = reversible ? halfmoveClock + 1 : 0;
    checkers = mayCheck ? attackers(mover, kingSquare(sideToMove), occupied()) : 0;
    status = Status.next(status, pawnMove ? openEnPassant(move) : Square.NONE, reversible);
    if (checkers != 0 && rules.countsChecks()) {
      countCheck(mover);
    }
  }

  /** Takes back the last move. */
  public void unmake() {
    Undo undo = popUndo();
    int move = undo.move;
    if (!Moves.isNormal(move)) {
      unmakeSpecial(move, undo.moved, undo.captured);
      return;
    }
    shift(undo.moved, Moves.to(move), Moves.from(move));
    if (undo.captured != Piece.NONE) {
      put(undo.captured, Moves.to(move));
    }
  }

  /** Passes the turn. The side to move must not be in check. */
  public void makeNull() {
    pushUndo(Moves.NONE, Piece.NONE).captured = Piece.NONE;
    sideToMove = Color.opposite(sideToMove);
    status = Status.next(status, Square.NONE, false);
  }

  public void unmakeNull() {
    popUndo();
  }

  /** Saves what a move can't recompute, and takes the turn and en passant out of the key. */
  private Undo pushUndo(int move, int piece) {
    if (ply == history.length) {
      reserve(ply + 1);
    }
    Undo undo = history[ply++];
    undo.key = key;
    undo.checkers = checkers;
    undo.castlingRooks = castlingRooks;
    undo.status = status;
    undo.halfmoveClock = halfmoveClock;
    undo.move = move;
    undo.moved = piece;
    key ^= Zobrist.BLACK_TO_MOVE;
    if (enPassantSquare() != Square.NONE) {
      key ^= Zobrist.enPassant(enPassantSquare());
    }
    return undo;
  }

  private Undo popUndo() {
    Undo undo = history[--ply];
    key = undo.key;
    checkers = undo.checkers;
    castlingRooks = undo.castlingRooks;
    status = undo.status;
    halfmoveClock = undo.halfmoveClock;
    sideToMove = Color.opposite(sideToMove);
    return undo;
  }

  private int makeNormal(int move, int piece) {
    int from = Moves.from(move);
    int to = Moves.to(move);
    int captured = pieceAt(to);
    if (captured != Piece.NONE) {
      lift(captured, to);
    }
    shift(piece, from, to);
    key ^= Zobrist.piece(piece, from) ^ Zobrist.piece(piece, to);
    return captured;
  }

  private int makeSpecial(int move, int piece) {
    int to = Moves.to(move);
    lift(piece, Moves.from(move));
    if (Moves.isCastling(move)) {
      int rook = pieceAt(to);
      lift(rook, to);
      drop(piece, Moves.castledKing(move));
      drop(rook, Moves.castledRook(move));
      return Piece.NONE;
    }
    int victim = Moves.isEnPassant(move) ? Moves.enPassantVictim(move) : to;
    int captured = pieceAt(victim);
    if (captured != Piece.NONE) {
      lift(captured, victim);
    }
    drop(Moves.isPromotion(move) ? Piece.of(sideToMove, Moves.promotionType(move)) : piece, to);
    return captured;
  }

  private void unmakeSpecial(int move, int piece, int captured) {
    int to = Moves.to(move);
    if (Moves.isCastling(move)) {
      int rook = Piece.of(sideToMove, Piece.ROOK);
      remove(piece, Moves.castledKing(move));
      remove(rook, Moves.castledRook(move));
      put(rook, to);
    } else {
      remove(pieceAt(to), to);
      if (captured != Piece.NONE) {
        put(captured, Moves.isEnPassant(move) ? Moves.enPassantVictim(move) : to);
      }
    }
    put(piece, Moves.from(move));
  }

  private void revokeCastling(int move, int piece) {
    long touched = Piece.type(piece) == Piece.KING ? Bitboards.relativeRank(sideToMove, 0) : 0;
    long lost = castlingRooks & (touched | bit(Moves.from(move)) | bit(Moves.to(move)));
    if (lost != 0) {
      castlingRooks ^= lost;
      key ^= Zobrist.castlingRooks(lost);
    }
  }

  /** Returns the square that a double step skipped, but only if it can legally be captured on. */
  private int openEnPassant(int pawnMove) {
    int to = Moves.to(pawnMove);
    if ((Moves.from(pawnMove) ^ to) != 16
        || (inCheck() && checksLeft(Color.opposite(sideToMove)) == 1)
        || enPassantCapturers(sideToMove, to ^ 8) == 0) {
      return Square.NONE;
    }
    key ^= Zobrist.enPassant(to ^ 8);
    return to ^ 8;
  }

  private void countCheck(int color) {
    int before = checksLeft(color);
    key ^= Zobrist.checksLeft(color, before) ^ Zobrist.checksLeft(color, before - 1);
    status = Status.afterCheck(status, color);
  }

  private void lift(int piece, int square) {
    remove(piece, square);
    key ^= Zobrist.piece(piece, square);
  }

  private void drop(int piece, int square) {
    put(piece, square);
    key ^= Zobrist.piece(piece, square);
  }
}

package org.thrice.board;

import static org.thrice.board.Bitboards.bit;
import static org.thrice.board.Bitboards.first;

import java.util.Arrays;

/**
 * Lists legal moves, all at once or in stages.
 *
 * <p>{@link #prepare} finds the pins and the squares that answer a check, and the stages share that
 * work, so a search keeps one generator for each ply. A stage appends to a buffer at {@code count}
 * and returns the new count. The caller sees to it that the game is not {@linkplain
 * Board#isWonByChecks won by checks}.
 */
public final class MoveGenerator {
  private static final long ANYWHERE = -1L;

  /** In place of a buffer: the moves are found as ever, and counted, but not written down. */
  private static final int[] COUNT_ONLY = {};

  private final Board board;
  private final int[] scratch = new int[16];
  private int us;
  private int king;
  private long occupied;
  private long pinned;

  /** Where a piece other than the king may land: not on its own side, and answering any check. */
  private long allowed;

  /** What the opponent attacks; 0, which a king alone makes impossible, until it is needed. */
  private long attacked;

  public MoveGenerator(Board board) {
    this.board = board;
  }

  /** Returns the legal moves in a new array, for callers outside the hot path. */
  public static int[] legalMoves(Board board) {
    if (board.isWonByChecks()) {
      return new int[0];
    }
    MoveGenerator generator = new MoveGenerator(board);
    generator.prepare();
    int[] moves = new int[Moves.MAX_PER_POSITION];
    return Arrays.copyOf(moves, generator.all(moves, 0));
  }

  /** Gets ready for the position now on the board. */
  public void prepare() {
    prepare(board.sideToMove());
  }

  /** Gets ready to list {@code color}'s moves, as if its opponent passed if it is not to move. */
  public void prepare(int color) {
    us = color;
    king = board.kingSquare(color);
    occupied = board.occupied();
    attacked = 0;
    pinned = board.loneBlockers(color) & board.ofColor(color);
    long checkers = color == board.sideToMove() ? board.checkers() : 0;
    if (checkers == 0) {
      allowed = ~board.ofColor(color);
    } else if (Bitboards.hasSeveral(checkers)) {
      allowed = 0;
    } else {
      allowed = checkers | Attacks.between(king, first(checkers));
    }
  }

  /** Appends every move. */
  public int all(int[] moves, int count) {
    long pawns = board.pieces(us, Piece.PAWN);
    int end = pawnPushes(moves, count, pawns, ANYWHERE);
    end = noisyPawnMoves(moves, end, pawns);
    end = pieceMoves(moves, end, ANYWHERE);
    end = kingMoves(moves, end, ANYWHERE);
    return castlings(moves, end);
  }

  /** Returns how many moves there are. */
  public int count() {
    return all(COUNT_ONLY, 0);
  }

  /** Appends the captures and promotions. */
  public int noisy(int[] moves, int count) {
    long enemies = board.ofColor(Color.opposite(us));
    int end = noisyPawnMoves(moves, count, board.pieces(us, Piece.PAWN));
    end = pieceMoves(moves, end, enemies);
    return kingMoves(moves, end, enemies);
  }

  /** Appends the moves that neither capture nor promote. */
  public int quiet(int[] moves, int count) {
    int end = pawnPushes(moves, count, board.pieces(us, Piece.PAWN), ANYWHERE);
    end = pieceMoves(moves, end, ~occupied);
    end = kingMoves(moves, end, ~occupied);
    return castlings(moves, end);
  }

  /** Tells whether any 15-bit number, such as a move from the table, is a legal move here. */
  public boolean isLegal(int move) {
    int from = Moves.from(move);
    int to = Moves.to(move);
    if (!Bitboards.contains(board.ofColor(us), from)) {
      return false;
    }
    int type = Piece.type(board.pieceAt(from));
    if (type == Piece.PAWN) {
      int pushes = pawnPushes(scratch, 0, bit(from), bit(to));
      return isInScratch(move, pushes > 0 ? pushes : noisyPawnMoves(scratch, 0, bit(from)));
    }
    if (!Moves.isNormal(move)) {
      return isInScratch(move, castlings(scratch, 0));
    }
    if (type == Piece.KING) {
      return kingTargets(bit(to)) != 0;
    }
    return Bitboards.contains(Attacks.of(type, from, occupied) & reach(from), to);
  }

  /**
   * Returns the squares that the opponent attacks, or would if the king stepped back along a ray.
   */
  public long attacked() {
    if (attacked == 0) {
      attacked = board.attackedBy(Color.opposite(us), occupied ^ bit(king));
    }
    return attacked;
  }

  int color() {
    return us;
  }

  /** Returns where the piece on a square may land, for all that pins and checks say. */
  long reach(int from) {
    return Bitboards.contains(pinned, from) ? allowed & Attacks.line(king, from) : allowed;
  }

  /** Appends the moves of the knights, bishops, rooks and queens. */
  private int pieceMoves(int[] moves, int count, long targets) {
    int end = count;
    long knights = board.pieces(us, Piece.KNIGHT) & ~pinned;
    for (; knights != 0; knights &= knights - 1) {
      int from = first(knights);
      end = append(moves, end, from, Attacks.knight(from) & allowed & targets);
    }
    for (long rest = board.diagonalSliders(us); rest != 0; rest &= rest - 1) {
      int from = first(rest);
      end = append(moves, end, from, Attacks.bishop(from, occupied) & reach(from) & targets);
    }
    for (long rest = board.straightSliders(us); rest != 0; rest &= rest - 1) {
      int from = first(rest);
      end = append(moves, end, from, Attacks.rook(from, occupied) & reach(from) & targets);
    }
    return end;
  }

  int kingMoves(int[] moves, int count, long targets) {
    return append(moves, count, king, kingTargets(targets));
  }

  /** Appends single and double steps that don't promote. */
  int pawnPushes(int[] moves, int count, long pawns, long targets) {
    int forward = Color.forward(us);
    long single = stepTargets(pawns) & ~Bitboards.BACK_RANKS;
    long twice = Bitboards.forward(us, single & Bitboards.relativeRank(us, 2)) & ~occupied;
    int end = appendPawnMoves(moves, count, single & allowed & targets, forward);
    return appendPawnMoves(moves, end, twice & allowed & targets, 2 * forward);
  }

  int noisyPawnMoves(int[] moves, int count, long pawns) {
    int forward = Color.forward(us);
    long victims = board.ofColor(Color.opposite(us)) & allowed;
    long west = captureTargets(pawns & ~Bitboards.FILE_A, forward - 1) & victims;
    long east = captureTargets(pawns & ~Bitboards.FILE_H, forward + 1) & victims;
    int end = appendPawnMoves(moves, count, west & ~Bitboards.BACK_RANKS, forward - 1);
    end = appendPawnMoves(moves, end, east & ~Bitboards.BACK_RANKS, forward + 1);
    if ((pawns & Bitboards.relativeRank(us, 6)) != 0) {
      end = appendPromotions(moves, end, west, forward - 1);
      end = appendPromotions(moves, end, east, forward + 1);
      end = appendPromotions(moves, end, stepTargets(pawns) & allowed, forward);
    }
    return board.enPassantSquare() == Square.NONE ? end : enPassants(moves, end, pawns);
  }

  int castlings(int[] moves, int count) {
    int end = count;
    for (long rooks = board.castlingRooks() & board.ofColor(us); rooks != 0; rooks &= rooks - 1) {
      int rook = first(rooks);
      if ((Attacks.between(king, rook) & occupied) == 0 && canCastle(Moves.castling(king, rook))) {
        end = appendOne(moves, end, Moves.castling(king, rook));
      }
    }
    return end;
  }

  private boolean canCastle(int move) {
    int rook = Moves.to(move);
    int kingTarget = Moves.castledKing(move);
    int rookTarget = Moves.castledRook(move);
    long kingPath = Attacks.between(king, kingTarget) | bit(kingTarget) | bit(king);
    long others = occupied ^ bit(king) ^ bit(rook);
    if (((kingPath | Attacks.between(rook, rookTarget) | bit(rookTarget)) & others) != 0) {
      return false;
    }
    // In Chess960 the rook may have been shielding the king's target along the back rank.
    long sliders = board.straightSliders(Color.opposite(us)) & Bitboards.relativeRank(us, 0);
    return (kingPath & attacked()) == 0
        && (sliders == 0 || (Attacks.rook(kingTarget, others) & sliders) == 0);
  }

  private int enPassants(int[] moves, int count, long pawns) {
    int end = count;
    int target = board.enPassantSquare();
    long capturers = us == board.sideToMove() ? board.enPassantCapturers(us, target) & pawns : 0;
    for (; capturers != 0; capturers &= capturers - 1) {
      end = appendOne(moves, end, Moves.enPassant(first(capturers), target));
    }
    return end;
  }

  private long stepTargets(long pawns) {
    long free = pawns & (~pinned | Bitboards.file(Square.file(king)));
    return Bitboards.forward(us, free) & ~occupied;
  }

  private long captureTargets(long pawns, int offset) {
    long targets = Long.rotateLeft(pawns & ~pinned, offset);
    for (long rest = pawns & pinned; rest != 0; rest &= rest - 1) {
      targets |= bit(first(rest) + offset) & Attacks.line(king, first(rest));
    }
    return targets;
  }

  private long kingTargets(long targets) {
    long steps = Attacks.king(king) & ~board.ofColor(us) & targets;
    return steps == 0 ? 0 : steps & ~attacked();
  }

  private boolean isInScratch(int move, int count) {
    for (int i = 0; i < count; i++) {
      if (scratch[i] == move) {
        return true;
      }
    }
    return false;
  }

  static int append(int[] moves, int count, int from, long targets) {
    if (moves != COUNT_ONLY) {
      int end = count;
      for (long rest = targets; rest != 0; rest &= rest - 1) {
        moves[end++] = Moves.normal(from, first(rest));
      }
    }
    return count + Long.bitCount(targets);
  }

  private static int appendPawnMoves(int[] moves, int count, long targets, int offset) {
    if (moves != COUNT_ONLY) {
      int end = count;
      for (long rest = targets; rest != 0; rest &= rest - 1) {
        moves[end++] = Moves.arriving(first(rest), offset);
      }
    }
    return count + Long.bitCount(targets);
  }

  private static int appendOne(int[] moves, int count, int move) {
    if (moves != COUNT_ONLY) {
      moves[count] = move;
    }
    return count + 1;
  }

  private static int appendPromotions(int[] moves, int count, long targets, int offset) {
    int end = count;
    for (long rest = targets & Bitboards.BACK_RANKS; rest != 0; rest &= rest - 1) {
      int to = first(rest);
      for (int type = Piece.QUEEN; type >= Piece.KNIGHT; type--) {
        end = appendOne(moves, end, Moves.promotion(to - offset, to, type));
      }
    }
    return end;
  }
}

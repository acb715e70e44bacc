package org.thrice.board;

import static org.thrice.board.Bitboards.bit;
import static org.thrice.board.Bitboards.first;

/**
 * Finds the checking moves without playing them, by looking outwards from the enemy king.
 *
 * <p>It works for the side that its generator is prepared for, and is prepared after it.
 */
public final class CheckFinder {
  private final Board board;
  private final MoveGenerator generator;

  /** For each piece type, the squares from which it would attack the enemy king. */
  private final long[] checkSquares = new long[Piece.TYPES];

  private int us;
  private int enemyKing;

  /** Our pieces that uncover a check by leaving their line. */
  private long discoverers;

  public CheckFinder(Board board, MoveGenerator generator) {
    this.board = board;
    this.generator = generator;
  }

  /** Returns a finder that is prepared for {@code color}, for callers outside the hot path. */
  public static CheckFinder of(Board board, int color) {
    MoveGenerator generator = new MoveGenerator(board);
    generator.prepare(color);
    CheckFinder finder = new CheckFinder(board, generator);
    finder.prepare();
    return finder;
  }

  /** Gets ready for the position and side that the generator is ready for. */
  public void prepare() {
    us = generator.color();
    int them = Color.opposite(us);
    enemyKing = board.kingSquare(them);
    discoverers = board.loneBlockers(them) & board.ofColor(us);
    long diagonal = Attacks.bishop(enemyKing, board.occupied());
    long straight = Attacks.rook(enemyKing, board.occupied());
    checkSquares[Piece.PAWN] = Attacks.pawns(them, bit(enemyKing));
    checkSquares[Piece.KNIGHT] = Attacks.knight(enemyKing);
    checkSquares[Piece.BISHOP] = diagonal;
    checkSquares[Piece.ROOK] = straight;
    checkSquares[Piece.QUEEN] = diagonal | straight;
  }

  /** Tells whether a legal move gives check. */
  public boolean givesCheck(int move) {
    if (!Moves.isNormal(move)) {
      return specialMoveGivesCheck(move);
    }
    int from = Moves.from(move);
    return Bitboards.contains(
        checkingTargets(Piece.type(board.pieceAt(from)), from), Moves.to(move));
  }

  /** Returns the squares on which a piece of this type could land and give check. */
  public long checkSquares(int type) {
    return checkSquares[type] & ~board.ofColor(us);
  }

  /** Finds the squares from which our pieces would threaten a check. */
  public void findThreats(CheckThreats threats) {
    threats.find(
        checkSquares(Piece.KNIGHT),
        checkSquares(Piece.BISHOP),
        checkSquares(Piece.ROOK),
        board.occupied());
  }

  /** Appends every legal move that gives check, and returns the new count. */
  public int all(int[] moves, int count) {
    int end = generator.noisyPawnMoves(moves, count, board.pieces(us, Piece.PAWN));
    return checksLandingOn(moves, keepChecks(moves, count, end), -1L);
  }

  /** Appends the checks that neither capture nor promote, and returns the new count. */
  public int quiet(int[] moves, int count) {
    return checksLandingOn(moves, count, ~board.occupied());
  }

  /** Appends all checks but the pawns' captures and promotions. */
  private int checksLandingOn(int[] moves, int count, long targets) {
    long pawns = board.pieces(us, Piece.PAWN);
    long pawnTargets = (pawns & discoverers) == 0 ? checkSquares[Piece.PAWN] : -1L;
    int end = generator.pawnPushes(moves, count, pawns, pawnTargets);
    if ((discoverers & board.pieces(us, Piece.KING)) != 0) {
      end = generator.kingMoves(moves, end, targets);
    }
    end = keepChecks(moves, count, generator.castlings(moves, end));

    long occupied = board.occupied();
    for (long rest = board.pieces(us, Piece.KNIGHT); rest != 0; rest &= rest - 1) {
      int from = first(rest);
      end = append(moves, end, Piece.KNIGHT, from, Attacks.knight(from) & targets);
    }
    for (long rest = board.diagonalSliders(us); rest != 0; rest &= rest - 1) {
      int from = first(rest);
      int type = Piece.type(board.pieceAt(from));
      end = append(moves, end, type, from, Attacks.bishop(from, occupied) & targets);
    }
    for (long rest = board.straightSliders(us); rest != 0; rest &= rest - 1) {
      int from = first(rest);
      int type = Piece.type(board.pieceAt(from));
      end = append(moves, end, type, from, Attacks.rook(from, occupied) & targets);
    }
    return end;
  }

  private int append(int[] moves, int count, int type, int from, long attacks) {
    long checks = attacks & checkingTargets(type, from);
    return checks == 0
        ? count
        : MoveGenerator.append(moves, count, from, checks & generator.reach(from));
  }

  private long checkingTargets(int type, int from) {
    return Bitboards.contains(discoverers, from)
        ? checkSquares[type] | ~Attacks.line(enemyKing, from)
        : checkSquares[type];
  }

  private int keepChecks(int[] moves, int start, int end) {
    int kept = start;
    for (int i = start; i < end; i++) {
      if (givesCheck(moves[i])) {
        moves[kept++] = moves[i];
      }
    }
    return kept;
  }

  /** These moves change more than two squares or the piece itself, so the rays are traced anew. */
  private boolean specialMoveGivesCheck(int move) {
    int to = Moves.to(move);
    long after = board.occupied() ^ bit(Moves.from(move));
    long straightSliders = board.straightSliders(us);
    long direct = 0;
    if (Moves.isCastling(move)) {
      long rook = bit(Moves.castledRook(move));
      after = (after ^ bit(to)) | bit(Moves.castledKing(move)) | rook;
      straightSliders = (straightSliders ^ bit(to)) | rook;
    } else if (Moves.isEnPassant(move)) {
      after ^= bit(to) | bit(Moves.enPassantVictim(move));
      direct = checkSquares[Piece.PAWN] & bit(to);
    } else {
      after |= bit(to);
      direct = Attacks.of(Moves.promotionType(move), to, after) & bit(enemyKing);
    }
    return direct != 0
        || (Attacks.bishop(enemyKing, after) & board.diagonalSliders(us)) != 0
        || (Attacks.rook(enemyKing, after) & straightSliders) != 0;
  }
}

package org.thrice.eval.nnue;

import static org.thrice.eval.nnue.Answers.any;
import static org.thrice.eval.nnue.Answers.grade;
import static org.thrice.eval.nnue.Answers.upTo;

import org.thrice.board.Attacks;
import org.thrice.board.Bitboards;
import org.thrice.board.Board;
import org.thrice.board.Color;
import org.thrice.board.Piece;
import org.thrice.board.Square;
import org.thrice.eval.AttackMap;

/**
 * Finds the state of each {@link Aspect} for both sides, with hardly a branch to mispredict. Each
 * factor, here and in {@link CheckLines}, is the number of answers that the aspect declares for the
 * next question.
 */
public final class Aspects {
  private static final int FIRST_EXPOSURE = Aspect.EXPOSURE.firstState();
  private static final int FIRST_SIEGE = Aspect.SIEGE.firstState();
  private static final int FIRST_THREATS = Aspect.THREATS.firstState();
  private static final int FIRST_MOBILITY = Aspect.MOBILITY.firstState();
  private static final int FIRST_CHECK_KINDS = Aspect.CHECK_KINDS.firstState();
  private static final int FIRST_APPROACHES = Aspect.APPROACHES.firstState();
  private static final int FIRST_APPROACH_KINDS = Aspect.APPROACH_KINDS.firstState();
  private static final int FIRST_SHELTER = Aspect.SHELTER.firstState();

  private final AttackMap[] coverage = {new AttackMap(), new AttackMap()};
  private final CheckLines[] lines = {
    new CheckLines(Color.WHITE, coverage[Color.WHITE], coverage[Color.BLACK]),
    new CheckLines(Color.BLACK, coverage[Color.BLACK], coverage[Color.WHITE])
  };
  private final int[][] states = new int[2][Aspect.COUNT];

  /** Looks at a position. */
  public void survey(Board board) {
    cover(board, Color.WHITE);
    cover(board, Color.BLACK);
    survey(board, Color.WHITE);
    survey(board, Color.BLACK);
  }

  /** Lends a side's states in the last position, each numbered among those of all aspects. */
  public int[] of(int color) {
    return states[color];
  }

  private void cover(Board board, int color) {
    long occupied = board.occupied();
    long knights = 0;
    long bishops = 0;
    long rooks = 0;
    long queens = 0;
    for (long rest = board.pieces(color, Piece.KNIGHT); rest != 0; rest &= rest - 1) {
      knights |= Attacks.knight(Bitboards.first(rest));
    }
    for (long rest = board.pieces(color, Piece.BISHOP); rest != 0; rest &= rest - 1) {
      bishops |= Attacks.bishop(Bitboards.first(rest), occupied);
    }
    for (long rest = board.pieces(color, Piece.ROOK); rest != 0; rest &= rest - 1) {
      rooks |= Attacks.rook(Bitboards.first(rest), occupied);
    }
    for (long rest = board.pieces(color, Piece.QUEEN); rest != 0; rest &= rest - 1) {
      int square = Bitboards.first(rest);
      queens |= Attacks.bishop(square, occupied) | Attacks.rook(square, occupied);
    }
    AttackMap side = coverage[color];
    side.start(
        Attacks.pawns(color, board.pieces(color, Piece.PAWN)),
        Attacks.king(board.kingSquare(color)));
    side.set(Piece.KNIGHT, knights);
    side.set(Piece.BISHOP, bishops);
    side.set(Piece.ROOK, rooks);
    side.set(Piece.QUEEN, queens);
  }

  private void survey(Board board, int color) {
    int enemy = Color.opposite(color);
    AttackMap ours = coverage[color];
    AttackMap theirs = coverage[enemy];
    CheckLines checks = lines[color];
    checks.trace(board);
    int[] state = states[color];
    state[0] = checks.checks();
    state[1] = FIRST_EXPOSURE + checks.exposure(board);
    state[2] = FIRST_SIEGE + siege(board, color, ours, theirs);
    state[3] = FIRST_THREATS + threats(board, enemy, ours, theirs);
    state[4] = FIRST_MOBILITY + mobility(ours, ~board.ofColor(color) & ~theirs.byType[Piece.PAWN]);
    state[5] = FIRST_CHECK_KINDS + checks.checkKinds(board);
    state[6] = FIRST_APPROACHES + checks.approaches();
    state[7] = FIRST_APPROACH_KINDS + checks.approachKinds(board);
    state[8] = FIRST_SHELTER + shelter(board, color);
  }

  private static int siege(Board board, int color, AttackMap ours, AttackMap theirs) {
    int enemy = Color.opposite(color);
    long ring = theirs.byType[Piece.KING];
    long blockers = board.loneBlockers(enemy);
    int state = 5 * Features.counter(board, color) + upTo(4, ring & ours.byMen);
    state = 3 * state + upTo(2, ring & ours.byMen & ~theirs.byMen);
    state = 3 * state + upTo(2, ring & ~ours.all() & ~board.ofColor(enemy));
    return 3 * state + grade(blockers, board.ofColor(color));
  }

  private static int threats(Board board, int enemy, AttackMap ours, AttackMap theirs) {
    long loose =
        (ours.all() & ~theirs.all()) | (ours.twice & ~theirs.twice & ~theirs.byType[Piece.PAWN]);
    long belowMinor = ours.byType[Piece.PAWN];
    long belowRook = belowMinor | ours.byType[Piece.KNIGHT] | ours.byType[Piece.BISHOP];
    long belowQueen = belowRook | ours.byType[Piece.ROOK];
    long minors = board.pieces(enemy, Piece.KNIGHT) | board.pieces(enemy, Piece.BISHOP);
    int state = upTo(2, board.pieces(enemy, Piece.PAWN) & loose);
    state = 3 * state + upTo(2, minors & (loose | belowMinor));
    state = 2 * state + any(board.pieces(enemy, Piece.ROOK) & (loose | belowRook));
    state = 2 * state + any(board.pieces(enemy, Piece.QUEEN) & (loose | belowQueen));
    return 4 * state + upTo(3, board.ofColor(enemy) & ours.all());
  }

  private static int mobility(AttackMap ours, long open) {
    int state = room(ours.byType[Piece.KNIGHT] & open, 3);
    state = 4 * state + room(ours.byType[Piece.BISHOP] & open, 4);
    state = 4 * state + room(ours.byType[Piece.ROOK] & open, 4);
    return 4 * state + room(ours.byType[Piece.QUEEN] & open, 4);
  }

  private static int room(long squares, int step) {
    return Math.min(3, Long.bitCount(squares) / step);
  }

  private static int shelter(Board board, int color) {
    int enemy = Color.opposite(color);
    int king = board.kingSquare(enemy);
    long ahead = Bitboards.forward(enemy, Bitboards.bit(king) & ~Bitboards.relativeRank(color, 0));
    long west = (ahead & ~Bitboards.FILE_A) >>> 1;
    long east = (ahead & ~Bitboards.FILE_H) << 1;
    boolean queenside = Square.file(king) < 4;
    int state = 4 * Features.counter(board, color) + gap(board, enemy, queenside ? west : east);
    state = 4 * state + gap(board, enemy, ahead);
    state = 4 * state + gap(board, enemy, queenside ? east : west);
    return 3 * state + castling(board, enemy);
  }

  /** From 0 to 3: own pawn or no square; another man; empty with the pawn a step ahead; empty. */
  private static int gap(Board board, int owner, long square) {
    long pawns = board.pieces(owner, Piece.PAWN);
    long justLeft = Bitboards.forward(Color.opposite(owner), pawns);
    return any(square & ~pawns) + grade(square & ~board.occupied(), ~justLeft);
  }

  /** Returns 0 with no right to castle, 2 with nothing between king and rook, and else 1. */
  private static int castling(Board board, int owner) {
    int king = board.kingSquare(owner);
    int answer = 0;
    for (long rest = board.castlingRooks() & board.ofColor(owner); rest != 0; rest &= rest - 1) {
      long inTheWay = Attacks.between(king, Bitboards.first(rest)) & board.occupied();
      answer = Math.max(answer, 2 - any(inTheWay));
    }
    return answer;
  }
}

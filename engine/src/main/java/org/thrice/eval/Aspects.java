package org.thrice.eval;

import org.thrice.board.Attacks;
import org.thrice.board.Bitboards;
import org.thrice.board.Board;
import org.thrice.board.Color;
import org.thrice.board.Piece;

/**
 * Finds the state of each {@link Aspect} for both sides, with hardly a branch to mispredict. Each
 * factor below is the number of answers that the aspect declares for the next question.
 */
public final class Aspects {
  private static final int FIRST_EXPOSURE = Aspect.EXPOSURE.firstState();
  private static final int FIRST_SIEGE = Aspect.SIEGE.firstState();
  private static final int FIRST_THREATS = Aspect.THREATS.firstState();
  private static final int FIRST_MOBILITY = Aspect.MOBILITY.firstState();

  private final Coverage[] coverage = {new Coverage(), new Coverage()};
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
    Coverage side = coverage[color];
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
    Coverage ours = coverage[color];
    Coverage theirs = coverage[enemy];
    int king = board.kingSquare(enemy);
    long free = ~board.ofColor(color);
    long safe = ~(theirs.byMen | (Attacks.king(king) & ~ours.twice));
    long leaps = Attacks.knight(king) & free;
    long diagonals = Attacks.bishop(king, board.occupied()) & free;
    long straights = Attacks.rook(king, board.occupied()) & free;
    int counter = Features.counter(board, color);

    int checks = 3 * counter + grade(ours.byType[Piece.KNIGHT] & leaps, safe);
    checks = 3 * checks + grade(ours.byType[Piece.BISHOP] & diagonals, safe);
    checks = 3 * checks + grade(ours.byType[Piece.ROOK] & straights, safe);
    checks = 3 * checks + grade(ours.byType[Piece.QUEEN] & (diagonals | straights), safe);

    int exposure = 2 * counter + any(board.pieces(color, Piece.QUEEN));
    exposure = 4 * exposure + upTo(3, diagonals & safe);
    exposure = 4 * exposure + upTo(3, straights & safe);
    exposure = 3 * exposure + upTo(2, leaps & safe);

    int[] state = states[color];
    state[0] = checks;
    state[1] = FIRST_EXPOSURE + exposure;
    state[2] = FIRST_SIEGE + siege(board, color, ours, theirs);
    state[3] = FIRST_THREATS + threats(board, enemy, ours, theirs);
    state[4] = FIRST_MOBILITY + mobility(ours, free & ~theirs.byType[Piece.PAWN]);
  }

  private static int siege(Board board, int color, Coverage ours, Coverage theirs) {
    int enemy = Color.opposite(color);
    long ring = theirs.byType[Piece.KING];
    long blockers = board.loneBlockers(enemy);
    int state = 5 * Features.counter(board, color) + upTo(4, ring & ours.byMen);
    state = 3 * state + upTo(2, ring & ours.byMen & ~theirs.byMen);
    state = 3 * state + upTo(2, ring & ~ours.all() & ~board.ofColor(enemy));
    return 3 * state + grade(blockers, board.ofColor(color));
  }

  private static int threats(Board board, int enemy, Coverage ours, Coverage theirs) {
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

  private static int mobility(Coverage ours, long open) {
    int state = room(ours.byType[Piece.KNIGHT] & open, 3);
    state = 4 * state + room(ours.byType[Piece.BISHOP] & open, 4);
    state = 4 * state + room(ours.byType[Piece.ROOK] & open, 4);
    return 4 * state + room(ours.byType[Piece.QUEEN] & open, 4);
  }

  private static int room(long squares, int step) {
    return Math.min(3, Long.bitCount(squares) / step);
  }

  /** Returns 0 for an empty set, 2 if it has one of the better squares, and else 1. */
  private static int grade(long squares, long better) {
    return any(squares) + any(squares & better);
  }

  private static int any(long squares) {
    return (int) ((squares | -squares) >>> 63);
  }

  private static int upTo(int most, long squares) {
    return Math.min(most, Long.bitCount(squares));
  }
}

package org.thrice.eval;

import org.thrice.board.Attacks;
import org.thrice.board.Bitboards;
import org.thrice.board.Board;
import org.thrice.board.Color;
import org.thrice.board.Piece;
import org.thrice.board.Square;

/**
 * The network's inputs, which the engine and the trainer share. Each side sees the board from its
 * own back rank, mirrored so that its king is on the left half.
 *
 * <p>Besides the pieces, each side has one <em>check state</em>: how many checks it has left, and
 * whether a knight, bishop, rook or queen of its has a safe check, an unsafe one or none. One
 * hidden layer can hardly learn open lines from piece squares, and they decide this game.
 */
public final class Features {
  public static final int PIECE_INPUTS = Piece.COUNT * Square.COUNT;

  /** Three answers for each of four piece types. */
  public static final int CHECK_PATTERNS = 81;

  public static final int CHECK_STATES = 3 * CHECK_PATTERNS;

  /** The pieces, then the viewer's own check state, then its opponent's. */
  public static final int INPUTS = PIECE_INPUTS + 2 * CHECK_STATES;

  /** One output for each pair of counters. */
  public static final int HEADS = 9;

  private final Coverage[] coverage = {new Coverage(), new Coverage()};

  /** Returns what to exclusive-or a square with to see it as {@code viewer} does. */
  public static int orientation(int viewer, int kingSquare) {
    return Square.relative(viewer, Square.file(kingSquare) < 4 ? 0 : 7);
  }

  public static int piece(int viewer, int orientation, int piece, int square) {
    return (piece ^ viewer) * Square.COUNT + (square ^ orientation);
  }

  public static int ownChecks(int checkState) {
    return PIECE_INPUTS + checkState;
  }

  public static int enemyChecks(int checkState) {
    return PIECE_INPUTS + CHECK_STATES + checkState;
  }

  public static int head(int moverCheckState, int waiterCheckState) {
    return moverCheckState / CHECK_PATTERNS * 3 + waiterCheckState / CHECK_PATTERNS;
  }

  /** Traces both sides' attacks, for {@link #checkState} to read. */
  public void prepare(Board board) {
    cover(board, Color.WHITE);
    cover(board, Color.BLACK);
  }

  /** Returns the check state of a side; more than three checks left count as three. */
  public int checkState(Board board, int color) {
    int enemy = Color.opposite(color);
    int king = board.kingSquare(enemy);
    Coverage ours = coverage[color];
    long free = ~board.ofColor(color);
    long safe = ~(coverage[enemy].byMen | (Attacks.king(king) & ~ours.twice));
    long diagonals = Attacks.bishop(king, board.occupied()) & free;
    long straights = Attacks.rook(king, board.occupied()) & free;
    int state = Math.max(1, Math.min(board.checksLeft(color), 3)) - 1;
    state = 3 * state + grade(ours.byType[Piece.KNIGHT] & Attacks.knight(king) & free, safe);
    state = 3 * state + grade(ours.byType[Piece.BISHOP] & diagonals, safe);
    state = 3 * state + grade(ours.byType[Piece.ROOK] & straights, safe);
    return 3 * state + grade(ours.byType[Piece.QUEEN] & (diagonals | straights), safe);
  }

  /** Returns 0 for no check, 1 for unsafe ones only, 2 for a safe one; without a branch. */
  private static int grade(long checks, long safe) {
    long safeChecks = checks & safe;
    return (int) ((checks | -checks) >>> 63) + (int) ((safeChecks | -safeChecks) >>> 63);
  }

  private void cover(Board board, int color) {
    Coverage side = coverage[color];
    side.start(
        Attacks.pawns(color, board.pieces(color, Piece.PAWN)),
        Attacks.king(board.kingSquare(color)));
    cover(board, side, color, Piece.KNIGHT);
    cover(board, side, color, Piece.BISHOP);
    cover(board, side, color, Piece.ROOK);
    cover(board, side, color, Piece.QUEEN);
  }

  private static void cover(Board board, Coverage side, int color, int type) {
    long covered = 0;
    for (long rest = board.pieces(color, type); rest != 0; rest &= rest - 1) {
      covered |= Attacks.of(type, Bitboards.first(rest), board.occupied());
    }
    side.byType[type] = covered;
    side.add(covered);
  }
}

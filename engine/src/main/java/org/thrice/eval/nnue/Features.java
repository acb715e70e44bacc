package org.thrice.eval.nnue;

import org.thrice.board.Board;
import org.thrice.board.Color;
import org.thrice.board.Piece;
import org.thrice.board.Square;

/**
 * How the network's inputs are numbered, which the engine and the trainer share.
 *
 * <p>Each side has a <em>view</em>: from its own back rank, mirrored so that its king is on the
 * left half, and with other weights for each zone that the king may be in.
 *
 * <pre>
 * bit  8..7   6        5..3        2..0
 *      zone   viewer   rank flip   file flip
 * </pre>
 */
public final class Features {
  private static final int KING_ZONES = 4;
  public static final int INPUTS_PER_ZONE = Piece.COUNT * Square.COUNT;
  public static final int PIECE_INPUTS = KING_ZONES * INPUTS_PER_ZONE;

  /** The pieces, then the viewer's own {@link Aspect} states, then its opponent's. */
  public static final int INPUTS = PIECE_INPUTS + 2 * Aspect.STATES;

  /** One output for each pair of counters. */
  public static final int HEADS = 9;

  /** How many views one side can have. */
  static final int VIEWS = 2 * KING_ZONES;

  private static final int FLIPS = 127;

  private Features() {}

  public static int view(int viewer, int kingSquare) {
    int flips = Square.relative(viewer, Square.file(kingSquare) < 4 ? 0 : 7);
    int king = kingSquare ^ flips;
    // The wing and the centre of the back rank, the second rank, and the rest of the board.
    int zone = king < 8 ? king / 3 : king < 16 ? 2 : 3;
    return zone << 7 | viewer << 6 | flips;
  }

  /** Numbers one side's views from 0. */
  static int viewIndex(int view) {
    return 2 * (view >> 7) + (view & 1);
  }

  public static int piece(int view, int piece, int square) {
    return (view >> 7) * INPUTS_PER_ZONE + ((piece * Square.COUNT + square) ^ (view & FLIPS));
  }

  public static int ownAspect(int state) {
    return PIECE_INPUTS + state;
  }

  public static int enemyAspect(int state) {
    return PIECE_INPUTS + Aspect.STATES + state;
  }

  /**
   * Tells whether files of format 1 have this input. Those that they have are in the same order.
   */
  public static boolean isInFormat1(int input) {
    return input < PIECE_INPUTS
        || (input - PIECE_INPUTS) % Aspect.STATES < Aspect.STATES_IN_FORMAT_1;
  }

  public static int head(Board board) {
    int mover = board.sideToMove();
    return 3 * counter(board, mover) + counter(board, Color.opposite(mover));
  }

  /** Returns a side's checks left, less one; more than three count as three. */
  static int counter(Board board, int color) {
    return Math.max(1, Math.min(board.checksLeft(color), 3)) - 1;
  }
}

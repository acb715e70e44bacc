package org.thrice;

import java.util.List;

/**
 * A line of best play, and its worth to the side to move.
 *
 * @param moves legal in this order; none if the game is over
 * @param score the line's score
 * @param bound whether the score is exact
 * @param wdl the chances that the score stands for
 * @param depth the plies that the line was searched to
 * @param selectiveDepth the furthest ply that the search reached
 */
public record Line(
    List<Move> moves, Score score, Bound bound, Wdl wdl, int depth, int selectiveDepth) {
  /** How a score relates to the true one at its depth. */
  public enum Bound {
    /** It is the true one. */
    EXACT,
    /** The true one is at least this. */
    LOWER,
    /** The true one is at most this. */
    UPPER
  }

  /** Keeps its own copy of the moves. */
  public Line {
    moves = List.copyOf(moves);
  }
}

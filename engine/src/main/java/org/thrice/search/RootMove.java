package org.thrice.search;

import java.util.Arrays;

/** One move at the root, with the latest that is known about it. */
final class RootMove {
  final int move;
  final int[] pv = new int[Scores.MAX_PLY + 3];
  int pvLength = 1;

  /** What the moves are sorted by: the score in this pass, or minus infinity if it fell short. */
  int rank = -Scores.INFINITE;

  int score = Scores.NONE;
  int bound = Bound.EXACT;
  int depth;
  int selDepth;

  /** The nodes spent on this move in the whole search. */
  long nodes;

  RootMove(int move) {
    this.move = move;
    pv[0] = move;
  }

  boolean isScored() {
    return score != Scores.NONE;
  }

  Variation toVariation() {
    return new Variation(
        Arrays.stream(pv, 0, pvLength).boxed().toList(),
        score,
        bound,
        depth,
        Math.max(selDepth, pvLength));
  }
}

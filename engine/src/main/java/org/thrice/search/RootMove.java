package org.thrice.search;

import java.util.Arrays;

/** One move at the root, with the latest that is known about it. */
final class RootMove {
  final int move;
  final int[] variation = new int[Scores.MAX_PLY + 3];
  int variationLength = 1;

  /** What the moves are sorted by: the score in this pass, or minus infinity if it fell short. */
  int rank = -Scores.INFINITE;

  int score = Scores.NONE;
  int bound = Bound.EXACT;
  int depth;
  int selectiveDepth;

  /** The nodes spent on this move in the whole search. */
  long nodes;

  RootMove(int move) {
    this.move = move;
    variation[0] = move;
  }

  Variation toVariation() {
    return new Variation(
        Arrays.stream(variation, 0, variationLength).boxed().toList(),
        score,
        bound,
        depth,
        Math.max(selectiveDepth, variationLength));
  }
}

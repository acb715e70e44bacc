package org.thrice.eval;

import org.thrice.board.Board;

/** Judges a position without searching it. An evaluator keeps caches, so it serves one thread. */
public interface Evaluator {
  /** The units of a score: one of this size stands for odds of e to 1. */
  int SCALE = 400;

  /** No evaluation is further from zero, which keeps them all clear of the mate scores. */
  int LIMIT = 10_000;

  /** Returns the score for the side to move, in a game that is not yet won by checks. */
  int evaluate(Board board);
}

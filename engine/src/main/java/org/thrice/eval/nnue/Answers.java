package org.thrice.eval.nnue;

/** Turns a set of squares into an answer for an {@link Aspect}, with no branch to mispredict. */
final class Answers {
  private Answers() {}

  static int any(long squares) {
    return (int) ((squares | -squares) >>> 63);
  }

  /** Returns 0 for an empty set, 2 if it has one of the better squares, and else 1. */
  static int grade(long squares, long better) {
    return any(squares) + any(squares & better);
  }

  static int upTo(int most, long squares) {
    return Math.min(most, Long.bitCount(squares));
  }
}

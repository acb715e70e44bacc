package org.thrice.search;

/** What a score says of the true value. As bits, exact is both a lower and an upper bound. */
public final class Bound {
  static final int NONE = 0;
  public static final int LOWER = 1;
  public static final int UPPER = 2;
  public static final int EXACT = 3;

  private Bound() {}

  /** Returns the bound of a score that a search with this window returned. */
  static int of(int score, int alpha, int beta) {
    return score >= beta ? LOWER : score > alpha ? EXACT : UPPER;
  }

  /** Tells whether a bounded score proves on which side of a threshold the true value lies. */
  static boolean decides(int bound, int score, int threshold) {
    return (bound & (score >= threshold ? LOWER : UPPER)) != 0;
  }
}

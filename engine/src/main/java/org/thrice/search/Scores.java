package org.thrice.search;

/** The search's scores. A win by the last check is a mate like any other. */
public final class Scores {
  /** The deepest that a line is followed. */
  public static final int MAX_PLY = 120;

  public static final int DRAW = 0;
  public static final int MATE = 32_000;
  static final int INFINITE = MATE + 1;

  /** No score: an empty table entry, a king in check, a step that decided nothing. */
  static final int NONE = MATE + 2;

  /** A score of this size or more is a forced win. */
  private static final int WON = MATE - 2 * MAX_PLY;

  private Scores() {}

  public static int winAt(int ply) {
    return MATE - ply;
  }

  public static int lossAt(int ply) {
    return ply - MATE;
  }

  public static boolean isDecisive(int score) {
    return Math.abs(score) >= WON;
  }

  /** Returns the winner's moves to a decisive score's end: negative if the side to move loses. */
  public static int movesToMate(int score) {
    return score > 0 ? (MATE - score + 1) / 2 : -(MATE + score) / 2;
  }

  static boolean isLoss(int score) {
    return score <= -WON;
  }

  static int clamp(int value, int least, int most) {
    return Math.max(least, Math.min(most, value));
  }
}

package org.thrice;

/**
 * What a position is worth to the side to move.
 *
 * @param isMate whether a win is forced, by the last check or by checkmate
 * @param value for a mate, the winner's moves until it: negative if the side to move loses, and 0
 *     if the game is over. Otherwise centipawns, where 100 stands for an expected score of 59%
 */
public record Score(boolean isMate, int value) {
  /** Returns a score in centipawns. */
  public static Score centipawns(int centipawns) {
    return new Score(false, centipawns);
  }

  /** Returns a forced win, or for a negative number a forced loss. */
  public static Score mateIn(int moves) {
    return new Score(true, moves);
  }

  /** Returns the score as the other side sees it. */
  public Score negate() {
    return new Score(isMate, -value);
  }

  /** Returns the score as UCI writes it: {@code cp 35} or {@code mate -2}. */
  @Override
  public String toString() {
    return (isMate ? "mate " : "cp ") + value;
  }
}

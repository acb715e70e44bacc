package org.thrice.review;

import java.util.Optional;
import org.thrice.Score;

/** How bad a move was, on the scale that players know from Lichess. */
public enum Judgement {
  INACCURACY(0.1),
  MISTAKE(0.2),
  BLUNDER(0.3);

  /** From these centipawns on, a game is nearly decided, and decided. */
  private static final int NEARLY_DECIDED = 700;

  private static final int DECIDED = 1000;

  /** The least fall in winning chances, which run from -1 to 1. */
  private final double drop;

  Judgement(double drop) {
    this.drop = drop;
  }

  /** Judges a fall in the expected score, which runs from 0 to 1. */
  static Optional<Judgement> ofDrop(double expectedScoreLost) {
    Judgement worst = null;
    for (Judgement judgement : values()) {
      if (2 * expectedScoreLost >= judgement.drop) {
        worst = judgement;
      }
    }
    return Optional.ofNullable(worst);
  }

  /**
   * Judges a forced win that was missed or allowed, by the score that the winner has without it.
   */
  static Judgement ofForcedWin(Score otherwise) {
    if (otherwise.isMate() || otherwise.value() <= NEARLY_DECIDED) {
      return BLUNDER;
    }
    return otherwise.value() < DECIDED ? MISTAKE : INACCURACY;
  }
}

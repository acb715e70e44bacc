package org.thrice.review;

import java.util.Optional;
import org.thrice.Score;

/** How bad a move was, in the steps that players know from Lichess. */
public enum Judgement {
  INACCURACY(5),
  MISTAKE(10),
  BLUNDER(15);

  /** With a lead of more centipawns than this, a forced win adds little. */
  private static final int NEARLY_DECIDED = 700;

  /** With a lead of this many centipawns, a forced win adds next to nothing. */
  private static final int DECIDED = 1000;

  /** The least fall in chances, which run from 0 to 100. */
  final double drop;

  Judgement(double drop) {
    this.drop = drop;
  }

  static Optional<Judgement> ofDrop(double chancesLost) {
    Judgement worst = null;
    for (Judgement judgement : values()) {
      if (chancesLost >= judgement.drop) {
        worst = judgement;
      }
    }
    return Optional.ofNullable(worst);
  }

  /** Judges a forced win that was missed or allowed, given the winner's score without it. */
  static Judgement ofForcedWin(Score otherwise, double chancesLost) {
    if (otherwise.isMate() || otherwise.value() <= NEARLY_DECIDED) {
      return BLUNDER;
    }
    Judgement least = otherwise.value() < DECIDED ? MISTAKE : INACCURACY;
    return ofDrop(Math.max(least.drop, chancesLost)).orElseThrow();
  }
}

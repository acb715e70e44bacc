package org.thrice.review;

import java.util.Locale;
import org.thrice.Score;
import org.thrice.Side;
import org.thrice.Variant;
import org.thrice.analysis.Assessment;

/** What a score means in results. People throw away far more won games than engines do. */
public enum Scale {
  PEOPLE,
  ENGINE;

  /** These two are fitted to Lichess games by {@code bench/scripts/fit_scale.py}. */
  private static final double LOG_ODDS_PER_CENTIPAWN = 0.00055;

  private static final double WITH_A_FORCED_WIN = 0.9;

  /** Returns a side's expected score, from 0 to 100. */
  public double chances(Assessment assessment, Side side) {
    // In ordinary chess, the engine's scale is the one that Lichess has fitted to people.
    if (this == ENGINE
        || assessment.position().variant() == Variant.CHESS
        || assessment.isFinished()) {
      return 100 * assessment.wdlFor(side).expectedScore();
    }
    Score score = assessment.scoreFor(side);
    double share =
        score.isMate()
            ? Math.signum((double) score.value())
            : 1 / (1 + StrictMath.exp(-LOG_ODDS_PER_CENTIPAWN * score.value()));
    return 100 * Math.max(1 - WITH_A_FORCED_WIN, Math.min(WITH_A_FORCED_WIN, share));
  }

  /**
   * Tells whether a side's try is as good as its best: it keeps a forced win, allows none, and
   * gives up less than half of what would make an inaccuracy.
   */
  public boolean isAsGood(Assessment tried, Assessment best, Side side) {
    if (tried.isWonBy(side) || best.isWonBy(side.opposite())) {
      return true;
    }
    return !best.isWonBy(side)
        && !tried.isWonBy(side.opposite())
        && chances(best, side) - chances(tried, side) < Judgement.INACCURACY.drop / 2;
  }

  /** Returns the name in flags and JSON. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}

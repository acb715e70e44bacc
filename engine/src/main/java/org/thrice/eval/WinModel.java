package org.thrice.eval;

/**
 * What a search score means in results. The chance of a win is a logistic curve of the score, which
 * reaches one half at the <em>draw margin</em>; both margin and spread depend on the material left.
 */
public record WinModel(
    double middlegameMargin, double endgameMargin, double middlegameSpread, double endgameSpread) {
  /** Fitted to Thrice's own games by {@code lab tune wdl}. */
  public static final WinModel BUILT_IN = new WinModel(29, 379, 269, 210);

  /** Lichess's scale: log-odds for each centipawn, so that +1.00 is an expected score of 59%. */
  private static final double LOG_ODDS_PER_CENTIPAWN = 0.00368208;

  /** Returns the chance of a win; that of a loss is the same for the negated score. */
  public double winChance(int score, int phase) {
    return 1 / (1 + StrictMath.exp(-logOdds(score, phase)));
  }

  /** Returns the centipawns that stand for the same expected score on Lichess's scale. */
  public int centipawns(int score, int phase) {
    double ours = winChance(score, phase) + missChance(-score, phase);
    double theirs = winChance(-score, phase) + missChance(score, phase);
    return (int) Math.rint(StrictMath.log(ours / theirs) / LOG_ODDS_PER_CENTIPAWN);
  }

  /** One less the chance of a win, without the rounding that would make it zero. */
  private double missChance(int score, int phase) {
    return 1 / (1 + StrictMath.exp(logOdds(score, phase)));
  }

  private double logOdds(int score, int phase) {
    double share = (double) phase / Tapered.FULL_PHASE;
    double margin = share * middlegameMargin + (1 - share) * endgameMargin;
    return (score - margin) / (share * middlegameSpread + (1 - share) * endgameSpread);
  }
}

package org.thrice.search;

/** Decides after each iteration how much of its planned time a move deserves. */
final class TimeManager {
  /** By how many iterations in a row the best move has held. */
  private static final double[] STABILITY_FACTORS = {2.0, 1.4, 1.05, 0.88, 0.78, 0.7};

  /** The effort factor falls from the first to the second as the best move takes all the nodes. */
  private static final double MAX_EFFORT_FACTOR = 2.0;

  private static final double MIN_EFFORT_FACTOR = 0.4;

  /** A fall of this size since the last iteration would double the time, but for the limits. */
  private static final double ALARMING_FALL = 200;

  private static final double MIN_TREND_FACTOR = 0.85;
  private static final double MAX_TREND_FACTOR = 1.5;

  /** A mate is trusted once the search is this much deeper than the mate is long. */
  private static final int MATE_CONFIRMATION_PLIES = 6;

  private final TimePlan plan;
  private final int choices;
  private int previousMove;
  private int previousScore = Scores.NONE;
  private int stability;

  TimeManager(TimePlan plan, int choices) {
    this.plan = plan;
    this.choices = choices;
  }

  /** Returns the time after which no further iteration is begun. */
  long targetNanos(RootMove best, long nodes) {
    if (!plan.onClock()) {
      return Long.MAX_VALUE;
    }
    if (choices == 1 || isConfirmedMate(best)) {
      return 0;
    }
    stability = best.move == previousMove ? stability + 1 : 0;
    double fall = previousScore == Scores.NONE ? 0 : previousScore - best.score;
    previousMove = best.move;
    previousScore = best.score;
    double share = (double) best.nodes / Math.max(1, nodes);
    double factor =
        STABILITY_FACTORS[Math.min(stability, STABILITY_FACTORS.length - 1)]
            * (MAX_EFFORT_FACTOR - share * (MAX_EFFORT_FACTOR - MIN_EFFORT_FACTOR))
            * Math.max(MIN_TREND_FACTOR, Math.min(MAX_TREND_FACTOR, 1 + fall / ALARMING_FALL));
    return (long) (plan.targetNanos() * factor);
  }

  private static boolean isConfirmedMate(RootMove best) {
    int plies = Scores.MATE - Math.abs(best.score);
    return plies == 1 || best.depth >= plies + MATE_CONFIRMATION_PLIES;
  }
}

package org.thrice.lab.match;

import java.util.Locale;

/** The sequential probability ratio test (SPRT) between two Elo differences. */
record Sprt(double elo0, double elo1) {
  /** The bound on the log-likelihood ratio for 5% errors of both kinds. */
  static final double BOUND = Math.log(0.95 / 0.05);

  boolean isDecided(Standings standings) {
    return Math.abs(standings.logLikelihoodRatio(elo0, elo1)) >= BOUND;
  }

  String verdict(Standings standings) {
    double ratio = standings.logLikelihoodRatio(elo0, elo1);
    String verdict = !isDecided(standings) ? "undecided" : ratio > 0 ? "passed" : "failed";
    return String.format(
        Locale.ROOT, "SPRT [%.0f, %.0f]: %s, LLR %.2f of %.2f", elo0, elo1, verdict, ratio, BOUND);
  }
}

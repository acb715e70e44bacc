package org.thrice.lab.match;

import java.util.Arrays;
import java.util.Locale;

/**
 * How many pairs of games gave the first engine 0, ½, 1, 1½ and 2 points. An opening's bias cancels
 * within its pair, so pairs give a truer error bar than games.
 */
final class Pentanomial {
  private static final double Z_95 = 1.959964;
  private static final double TAIL_95 = 0.025;

  /** A fraction of a pair in each class keeps the variance of a few like pairs off zero. */
  private static final double PRIOR = 0.2;

  private final int[] counts = new int[5];

  void add(int halfPoints) {
    counts[halfPoints]++;
  }

  int pairs() {
    return Arrays.stream(counts).sum();
  }

  /** Returns how many pairs the first engine won (1), split (0) or lost (-1). */
  int pairs(int outcome) {
    return outcome == 0 ? counts[2] : counts[2 + outcome] + counts[2 + 2 * outcome];
  }

  double score() {
    double sum = 0;
    for (int i = 0; i < counts.length; i++) {
      sum += counts[i] * i / 4.0;
    }
    return sum / pairs();
  }

  /** Returns the Elo's estimate (side 0), or the lower (-1) or upper (1) end of its interval. */
  double elo(int side) {
    double score = score() + side * marginToward(side);
    return 400 * Math.log10(Math.max(0, score) / Math.max(0, 1 - score));
  }

  private double marginToward(int side) {
    double variance = variance(0);
    if (variance > 0) {
      return Z_95 * Math.sqrt(variance / pairs());
    }
    // Pairs that all ended alike show no spread, yet this share of others could have been missed.
    double unseenShare = 1 - Math.pow(TAIL_95, 1.0 / pairs());
    return unseenShare * (side < 0 ? score() : 1 - score());
  }

  /** Returns the log-likelihood ratio of two Elo differences, in the normal approximation. */
  double logLikelihoodRatio(double elo0, double elo1) {
    double score0 = 1 / (1 + Math.pow(10, -elo0 / 400));
    double score1 = 1 / (1 + Math.pow(10, -elo1 / 400));
    return pairs() == 0
        ? 0
        : pairs() * (score1 - score0) * (2 * score() - score0 - score1) / (2 * variance(PRIOR));
  }

  @Override
  public String toString() {
    if (pairs() == 0) {
      return "no whole pair";
    }
    return String.format(
        Locale.ROOT,
        "Elo %+.0f, 95%% interval %+.0f to %+.0f, pairs %s",
        elo(0),
        elo(-1),
        elo(1),
        Arrays.toString(counts));
  }

  private double variance(double prior) {
    double sum = 0;
    for (int i = 0; i < counts.length; i++) {
      sum += (counts[i] + prior) * Math.pow(i / 4.0 - score(), 2);
    }
    return sum / (pairs() + prior * counts.length);
  }
}

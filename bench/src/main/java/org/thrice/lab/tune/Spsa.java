package org.thrice.lab.tune;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import org.thrice.board.Zobrist;
import org.thrice.search.ParameterTable;

/**
 * Simultaneous perturbation: each round nudges all parameters up or down at random, plays that
 * setting against its opposite, and moves towards the winner.
 */
final class Spsa {
  /** A nudge at the end, as a share of the parameter's range. */
  private static final double FINAL_NUDGE = 0.12;

  // The customary exponents by which nudges and steps shrink.
  private static final double NUDGE_DECAY = 0.101;
  private static final double STEP_DECAY = 0.602;

  private final List<ParameterTable.Entry> entries;
  private final double[] values;
  private final long seed;
  private final int rounds;
  private final double rate;
  private int round;

  /** {@code rate} is the last round's step for each net win, as a share of the nudge. */
  Spsa(List<ParameterTable.Entry> entries, long seed, int rounds, double rate) {
    this.entries = entries;
    this.seed = seed;
    this.rounds = rounds;
    this.rate = rate;
    values = entries.stream().mapToDouble(ParameterTable.Entry::value).toArray();
  }

  int round() {
    return round;
  }

  /** Returns this round's setting for a direction of 1 or -1; for 0, the current estimate. */
  Map<String, Integer> setting(int direction) {
    double[] nudges = nudges();
    Map<String, Integer> setting = new LinkedHashMap<>();
    for (int i = 0; i < values.length; i++) {
      setting.put(
          entries.get(i).name(), (int) Math.round(clamp(i, values[i] + direction * nudges[i])));
    }
    return setting;
  }

  /** Ends a round in which direction 1 won this many more games than it lost. */
  void advance(int netWins) {
    double settling = rounds / 10.0;
    double progress = (round + 1.0) / rounds;
    double step =
        rate
            * Math.pow((settling + rounds) / (settling + round + 1), STEP_DECAY)
            * Math.pow(progress, 2 * NUDGE_DECAY);
    double[] nudges = nudges();
    for (int i = 0; i < values.length; i++) {
      values[i] = clamp(i, values[i] + step * netWins * nudges[i]);
    }
    round++;
  }

  private double[] nudges() {
    SplittableRandom random = new SplittableRandom(Zobrist.mix(seed) + round);
    double share = FINAL_NUDGE * Math.pow(rounds / (round + 1.0), NUDGE_DECAY);
    double[] nudges = new double[values.length];
    for (int i = 0; i < nudges.length; i++) {
      // Less than half a unit would round to no nudge at all.
      double size = Math.max(0.5, share * (entries.get(i).max() - entries.get(i).min()));
      nudges[i] = random.nextBoolean() ? size : -size;
    }
    return nudges;
  }

  private double clamp(int index, double value) {
    return Math.max(entries.get(index).min(), Math.min(entries.get(index).max(), value));
  }
}

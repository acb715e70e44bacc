package org.thrice.search;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** Chooses among the results of a search's threads. */
final class Voting {
  /** What the thread with the worst score still counts for, in evaluation units. */
  private static final int LEAST_WEIGHT = 25;

  private Voting() {}

  /**
   * A forced win is a proof, and the shortest stands. Otherwise each thread votes for its move,
   * with more weight for a deeper search and a better score. Ties go to the first.
   */
  static Variation winner(List<Variation> lines) {
    int worst = lines.stream().mapToInt(Variation::score).min().orElseThrow();
    return Collections.max(
        lines,
        Comparator.comparingInt(Voting::proof)
            .thenComparingLong(line -> votesFor(line, lines, worst))
            .thenComparingInt(Variation::depth));
  }

  /** A loss comes last: its thread may have been stopped before it had tried the other moves. */
  private static int proof(Variation line) {
    return Scores.isDecisive(line.score()) ? line.score() : 0;
  }

  private static long votesFor(Variation chosen, List<Variation> lines, int worst) {
    return lines.stream()
        .filter(line -> line.moves().get(0).equals(chosen.moves().get(0)))
        .mapToLong(line -> (long) (line.score() - worst + LEAST_WEIGHT) * line.depth())
        .sum();
  }
}

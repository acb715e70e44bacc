package org.thrice;

import java.time.Duration;
import java.util.List;
import java.util.Optional;

/**
 * What a search has found, at its end or on the way.
 *
 * @param lines at least one; the first starts with the move to play
 * @param nodes the positions searched
 * @param elapsed the time taken
 * @param hashPermille how full the hash table is, in thousandths
 */
public record SearchResult(List<Line> lines, long nodes, Duration elapsed, int hashPermille) {
  /** Keeps its own copy of the lines. */
  public SearchResult {
    lines = List.copyOf(lines);
  }

  /** Returns the first line. */
  public Line bestLine() {
    return lines.get(0);
  }

  /** Returns the move to play, unless there is no legal one. */
  public Optional<Move> bestMove() {
    return bestLine().moves().stream().findFirst();
  }

  /** Returns the speed of the search. */
  public long nodesPerSecond() {
    return (long) (nodes * 1e9 / Math.max(1, elapsed.toNanos()));
  }
}

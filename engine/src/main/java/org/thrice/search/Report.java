package org.thrice.search;

import java.util.List;
import java.util.stream.Stream;

/**
 * The state of a search.
 *
 * @param variations at least one, the best first
 * @param nodes of all threads
 */
public record Report(List<Variation> variations, long nodes, long elapsedNanos, int tablePermille) {
  public Variation best() {
    return variations.get(0);
  }

  /** Returns the report with a chosen line in front, and no more than {@code lines} lines. */
  Report leadingWith(Variation chosen, int lines) {
    List<Variation> shown =
        Stream.concat(Stream.of(chosen), variations.stream()).distinct().limit(lines).toList();
    return new Report(shown, nodes, elapsedNanos, tablePermille);
  }
}

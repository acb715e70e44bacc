package org.thrice.book;

import java.util.List;

/**
 * What made a book's scores.
 *
 * @param engines the versions of Thrice, with their networks; each is kept once, in order
 * @param leastNodes the size of the smallest search with which a position entered the book
 */
public record Provenance(List<String> engines, long leastNodes) {
  /** A later search only names the next move, which gets a full one if it enters the book. */
  private static final int LATER_SEARCH_DIVISOR = 4;

  public Provenance {
    engines = engines.stream().distinct().sorted().toList();
  }

  /** Returns the size of a position's searches after its first. */
  public static long laterSearchNodes(long firstSearchNodes) {
    return Math.max(1, firstSearchNodes / LATER_SEARCH_DIVISOR);
  }

  /** Returns the nodes that stand behind a move's score at least. */
  public long nodesBehind(BookMove move) {
    return move.positions() == 0 ? laterSearchNodes(leastNodes) : leastNodes * move.positions();
  }
}

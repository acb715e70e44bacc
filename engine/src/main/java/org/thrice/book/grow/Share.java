package org.thrice.book.grow;

/**
 * The part of a book that one of several shards extends: those of the common positions that their
 * keys deal to it, and all that it adds below them.
 *
 * @param number from 1 to {@code count}
 */
public record Share(int number, int count) {
  /** A smaller book has too few positions to deal out, so every shard first grows it alike. */
  private static final int LEAST_POSITIONS_EACH = 8;

  boolean isDealt(Graph graph) {
    return count > 1 && graph.size() >= LEAST_POSITIONS_EACH * count;
  }

  boolean owns(Node node, Graph graph) {
    return !isDealt(graph) || node.sharded || Math.floorMod(node.key(), count) == number - 1;
  }
}

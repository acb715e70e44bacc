package org.thrice.book.grow;

import java.util.function.LongPredicate;

/**
 * The part of a book that one of several shards extends: those of the common positions that their
 * keys deal to it, and all that it adds below them.
 *
 * @param ownsKey tells whether a common position is dealt to this shard
 */
public record Partition(int shards, LongPredicate ownsKey) {
  /** A smaller book has too few positions to deal out, so every shard first grows it alike. */
  private static final int LEAST_POSITIONS_EACH = 8;

  boolean isDealt(Graph graph) {
    return shards > 1 && graph.size() >= LEAST_POSITIONS_EACH * shards;
  }

  boolean owns(Node node, Graph graph) {
    return !isDealt(graph) || node.sharded || ownsKey.test(node.key());
  }
}

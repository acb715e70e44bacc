package org.thrice.book.grow;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A growing book in memory. Each position is there once, and moves may lead round in circles. */
final class Graph {
  private final Map<Long, Node> nodes = new LinkedHashMap<>();

  int size() {
    return nodes.size();
  }

  /** Returns the nodes in the order in which they were added. */
  Collection<Node> nodes() {
    return nodes.values();
  }

  Optional<Node> find(long key) {
    return Optional.ofNullable(nodes.get(key));
  }

  void add(Node node) {
    nodes.putIfAbsent(node.key(), node);
  }

  /** Gives a node the edges that it has, or would have if it were added. */
  void link(Node node) {
    node.link(nodes);
  }

  /**
   * Gives every node the value of its best move.
   *
   * <p>All start as draws, and are updated until nothing changes. A value can leave 0 only by way
   * of a leaf that one side can force, so a circle that neither side wants to leave stays a draw by
   * repetition. Starting from the last values would let a circle keep one that it no longer earns.
   */
  void minimax() {
    List<Node> youngestFirst = new ArrayList<>(nodes.values());
    Collections.reverse(youngestFirst);
    for (Node node : youngestFirst) {
      link(node);
      node.value = Value.DRAW;
    }
    boolean changed = true;
    while (changed) {
      changed = false;
      for (Node node : youngestFirst) {
        changed |= node.update();
      }
    }
  }
}

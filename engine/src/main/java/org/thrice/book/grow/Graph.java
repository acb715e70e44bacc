package org.thrice.book.grow;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.thrice.book.Book;
import org.thrice.book.Provenance;

/** A growing book in memory. Each position is there once, and moves may lead round in circles. */
public final class Graph {
  private final Map<Long, Node> nodes = new LinkedHashMap<>();

  /** Returns the number of positions. */
  public int size() {
    return nodes.size();
  }

  /** Returns the book as it stands, minimaxed. */
  public Book book() {
    return Snapshot.of(this);
  }

  /** A proof holds whichever engine found it, so only those that gave an opinion count. */
  public Provenance provenance() {
    List<String> engines =
        nodes().stream()
            .flatMap(node -> node.scored.values().stream())
            .filter(scored -> !scored.worth().proved())
            .map(ScoredMove::engine)
            .toList();
    return new Provenance(
        engines, nodes().stream().mapToLong(node -> node.searchNodes).min().orElse(0));
  }

  /** Takes over another graph's nodes, and makes every position common to the next shards. */
  public void merge(Graph other) {
    other.nodes.forEach((key, theirs) -> nodes.merge(key, theirs, Node::merge));
    nodes().forEach(node -> node.sharded = false);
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
      node.value = MinimaxValue.DRAW;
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

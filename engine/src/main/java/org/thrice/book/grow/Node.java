package org.thrice.book.grow;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.thrice.Move;
import org.thrice.Position;

/** A position of the {@link Graph}. */
final class Node {
  /** Has neither clocks nor a past, so that no score depends on how the book got here. */
  final Position position;

  /** Whether this file's shard added it, so that the other shards don't have it. */
  boolean sharded;

  /** The size of its first search. */
  long searchNodes;

  /** The budget of the largest proof job that it has had, so that none is repeated. */
  long proofNodes;

  final Map<Move, ScoredMove> scored = new HashMap<>();
  List<Edge> edges = List.of();
  MinimaxValue value = MinimaxValue.DRAW;

  private final List<Move> legal;
  private final long[] childKeys;

  Node(Position reached) {
    position = reached.withoutHistory();
    legal = position.legalMoves();
    childKeys = legal.stream().mapToLong(move -> position.play(move).key()).toArray();
  }

  long key() {
    return position.key();
  }

  /** Keeps the better of this and what is known of the move already. */
  void add(ScoredMove result) {
    scored.merge(result.move(), result, (old, next) -> next.supersedes(old) ? next : old);
  }

  /** Takes in what another book knows of the same position, and returns this node. */
  Node merge(Node other) {
    other.scored.values().forEach(this::add);
    searchNodes = Math.max(searchNodes, other.searchNodes);
    proofNodes = Math.max(proofNodes, other.proofNodes);
    return this;
  }

  /** Makes the edges anew. Trying every legal move finds the transpositions. */
  void link(Map<Long, Node> nodes) {
    edges = new ArrayList<>();
    for (int i = 0; i < childKeys.length; i++) {
      Move move = legal.get(i);
      Node child = nodes.get(childKeys[i]);
      ScoredMove own = scored.get(move);
      if (child != null) {
        edges.add(new Edge.Inner(move, child, own == null ? null : own.worth()));
      } else if (own != null) {
        edges.add(new Edge.Leaf(move, own.worth()));
      }
    }
  }

  /** Takes the value of the best move, and tells whether that is a change. */
  boolean update() {
    MinimaxValue best = edges.stream().map(Edge::value).max(MinimaxValue.ORDER).orElseThrow();
    MinimaxValue before = value;
    value = new MinimaxValue(best.worth().asBest(edges.size() == legal.size()), best.plies());
    return MinimaxValue.ORDER.compare(before, value) != 0;
  }

  Edge bestEdge() {
    return Collections.max(edges, Comparator.comparing(Edge::value, MinimaxValue.ORDER));
  }

  /** Returns the legal moves that have no value yet. */
  List<Move> unknownMoves() {
    List<Move> unknown = new ArrayList<>(legal);
    edges.forEach(edge -> unknown.remove(edge.move()));
    return unknown;
  }

  /**
   * Tells whether the moves without a value must be searched. The best of them becomes a leaf,
   * whose score is an upper bound for the rest until it enters the book or is proved to lose.
   */
  boolean needsSearch() {
    return edges.size() < legal.size()
        && !value.worth().isProvedWin()
        && edges.stream().noneMatch(e -> e instanceof Edge.Leaf leaf && !leaf.worth().proved());
  }

  List<Node> children() {
    return edges.stream()
        .filter(Edge.Inner.class::isInstance)
        .map(edge -> ((Edge.Inner) edge).child())
        .toList();
  }
}

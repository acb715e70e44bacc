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
  /** Has neither clocks nor a past, so that no finding depends on how the book got here. */
  final Position position;

  /** Whether this file's shard added it, so that the other shards don't have it. */
  final boolean sharded;

  final Map<Move, Finding> findings = new HashMap<>();
  List<Edge> edges = List.of();
  Value value = Value.DRAW;

  private final List<Move> legal;
  private final long[] childKeys;

  Node(Position reached, boolean sharded) {
    this.sharded = sharded;
    position = Position.fromFen(epd(reached));
    legal = position.legalMoves();
    childKeys = legal.stream().mapToLong(move -> position.play(move).key()).toArray();
  }

  /** Returns the FEN with its counters, but without the clocks. */
  static String epd(Position position) {
    return position.fen().replaceFirst(" \\d+ \\d+$", "");
  }

  long key() {
    return position.key();
  }

  /** Makes the edges anew. Trying every legal move finds the transpositions. */
  void link(Map<Long, Node> nodes) {
    edges = new ArrayList<>();
    for (int i = 0; i < childKeys.length; i++) {
      Move move = legal.get(i);
      Node child = nodes.get(childKeys[i]);
      Finding finding = findings.get(move);
      if (child != null) {
        edges.add(new Edge.Inner(move, child));
      } else if (finding != null) {
        edges.add(new Edge.Leaf(move, finding.worth()));
      }
    }
  }

  /** Takes the value of the best move, and tells whether that is a change. */
  boolean update() {
    Value best = edges.stream().map(Edge::value).max(Value.ORDER).orElseThrow();
    Value before = value;
    value = new Value(best.worth().asBest(edges.size() == legal.size()), best.plies());
    return Value.ORDER.compare(before, value) != 0;
  }

  Edge bestEdge() {
    return Collections.max(edges, Comparator.comparing(Edge::value, Value.ORDER));
  }

  /** Returns the legal moves that have no value yet. */
  List<Move> unknownMoves() {
    List<Move> unknown = new ArrayList<>(legal);
    edges.forEach(edge -> unknown.remove(edge.move()));
    return unknown;
  }

  /**
   * Tells whether a search must find the best of the unknown moves. That one stands for them all,
   * until it enters the book in its turn or is proved to lose.
   */
  boolean lacksLeaf() {
    return edges.size() < legal.size()
        && !value.worth().isProvedWin()
        && edges.stream().noneMatch(e -> e instanceof Edge.Leaf leaf && !leaf.found().proved());
  }

  List<Node> children() {
    return edges.stream()
        .filter(Edge.Inner.class::isInstance)
        .map(edge -> ((Edge.Inner) edge).child())
        .toList();
  }
}

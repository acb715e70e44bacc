package org.thrice.book.grow;

import static java.util.Comparator.comparing;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.function.BiPredicate;
import org.thrice.Position;
import org.thrice.book.Book;
import org.thrice.book.BookMove;

/** Makes a read-only {@link Book} of a graph as it stands. */
final class Snapshot {
  private final List<Position> roots = new ArrayList<>();

  /** The fewest moves from a root to each node. */
  private final Map<Node, Integer> plies = new HashMap<>();

  private final Map<Node, Integer> positionsBehind = new HashMap<>();

  private Snapshot() {}

  static Book of(Graph graph) {
    graph.minimax();
    Snapshot snapshot = new Snapshot();
    snapshot.findRoots(graph);
    Map<Position, List<BookMove>> moves = new HashMap<>();
    graph.nodes().forEach(node -> moves.put(node.position, snapshot.moves(node)));
    return Book.of(snapshot.roots, moves, graph.provenance());
  }

  /** A child may be older than its parent, so age decides only where all else is in a circle. */
  private void findRoots(Graph graph) {
    graph.find(Position.start().key()).ifPresent(this::addRootIfUnreached);
    Set<Node> children = new HashSet<>();
    graph.nodes().forEach(node -> children.addAll(node.children()));
    graph.nodes().stream().sorted(comparing(children::contains)).forEach(this::addRootIfUnreached);
  }

  private void addRootIfUnreached(Node node) {
    if (plies.putIfAbsent(node, 0) == null) {
      roots.add(node.position);
      spread(node, (parent, child) -> plies.putIfAbsent(child, ply(parent) + 1) == null);
    }
  }

  private List<BookMove> moves(Node node) {
    return node.edges.stream()
        .sorted(comparing(Edge::value, MinimaxValue.ORDER.reversed()))
        .map(edge -> new BookMove(edge.move(), edge.value().worth(), positionsBehind(edge)))
        .toList();
  }

  private int positionsBehind(Edge edge) {
    return edge instanceof Edge.Inner inner
        ? positionsBehind.computeIfAbsent(inner.child(), this::countFrom)
        : 0;
  }

  /** Moves back towards the root are not followed, or a circle would count the whole book. */
  private int countFrom(Node start) {
    Set<Node> counted = new HashSet<>(Set.of(start));
    spread(start, (parent, child) -> ply(child) > ply(parent) && counted.add(child));
    return counted.size();
  }

  private int ply(Node node) {
    return plies.getOrDefault(node, 0);
  }

  /** Goes breadth first through the children that are let in. */
  private static void spread(Node start, BiPredicate<Node, Node> letIn) {
    Queue<Node> queue = new ArrayDeque<>(List.of(start));
    while (!queue.isEmpty()) {
      Node parent = queue.remove();
      for (Node child : parent.children()) {
        if (letIn.test(parent, child)) {
          queue.add(child);
        }
      }
    }
  }
}

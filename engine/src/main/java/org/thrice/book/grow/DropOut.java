package org.thrice.book.grow;

import static java.util.Comparator.comparingDouble;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import org.thrice.Position;
import org.thrice.Side;

/**
 * Drop-out expansion (Lincke, 2000): names the leaves of a minimaxed graph, cheapest first. A line
 * costs its length plus the score that is given up along it, so the best lines grow deepest, and a
 * poor move drops out until the rest is deep enough.
 *
 * <p>The book is a repertoire for each side in turn. That side keeps to its best moves, but must be
 * ready for the opponent's errors, the more so the more often people make them. Costs are in plies,
 * and Dijkstra's algorithm finds the least.
 */
final class DropOut {
  /** A centipawn that the repertoire's side gives up counts as this many of the opponent's. */
  private static final double OWN_LOSS_WEIGHT = 2.5;

  /** A move that people play with the chance p costs at most this many plies times -ln p. */
  private static final double PLIES_PER_RARITY = 3;

  /** Depth matters less once a game is decided: at this score a ply costs double. */
  private static final double ONE_SIDED_CENTIPAWNS = 800;

  /** Beyond this score, a won game is no more won. */
  private static final int WON_CENTIPAWNS = 1600;

  private final Graph graph;
  private final Target target;
  private final Queue<Step> steps = new PriorityQueue<>(comparingDouble(Step::cost));
  private final Map<Side, Set<Node>> reached = new HashMap<>();

  /** A move, and the cost of the line that ends with it in one side's repertoire. */
  private record Step(Node from, Edge edge, Side side, double cost) {}

  DropOut(Graph graph, Node root, Target target) {
    this.graph = graph;
    this.target = target;
    for (Side side : Side.values()) {
      reach(root, side, 0);
    }
  }

  /** Returns the position after the next leaf. One may come twice. */
  Optional<Position> next() {
    for (Step step = steps.poll(); step != null; step = steps.poll()) {
      if (step.edge() instanceof Edge.Inner inner) {
        reach(inner.child(), step.side(), step.cost());
      } else if (target.partition().owns(step.from(), graph)) {
        return Optional.of(step.from().position.play(step.edge().move()));
      }
    }
    return Optional.empty();
  }

  /** What is proved needs no more analysis. */
  private void reach(Node node, Side side, double cost) {
    boolean first = reached.computeIfAbsent(side, any -> new HashSet<>()).add(node);
    if (!first || node.value.worth().proved()) {
      return;
    }
    boolean own = node.position.sideToMove() == side;
    for (Edge edge : node.edges) {
      if (!edge.value().worth().proved()) {
        double loss = (double) (capped(node.value) - capped(edge.value())) / target.breadth();
        double rarity = -PLIES_PER_RARITY * Math.log(target.opponents().chance(node, edge.move()));
        double surprise = own ? OWN_LOSS_WEIGHT * loss : Math.min(loss, rarity);
        steps.add(new Step(node, edge, side, cost + plyCost(edge) + surprise));
      }
    }
  }

  private static double plyCost(Edge edge) {
    return 1 + Math.pow(capped(edge.value()) / ONE_SIDED_CENTIPAWNS, 2);
  }

  private static int capped(MinimaxValue value) {
    return Math.max(-WON_CENTIPAWNS, Math.min(WON_CENTIPAWNS, value.rank()));
  }
}

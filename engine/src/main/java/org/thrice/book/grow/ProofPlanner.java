package org.thrice.book.grow;

import static java.util.Comparator.comparing;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.thrice.Move;

/**
 * Chooses the positions on which the solver spends its larger budget: those that minimax shows to
 * be decided, though their own search may not have.
 */
final class ProofPlanner {
  private final Graph graph;
  private final Target target;
  private final Budget budget;

  ProofPlanner(Graph graph, Target target, Budget budget) {
    this.graph = graph;
    this.target = target;
    this.budget = budget;
  }

  /** Returns jobs for a minimaxed graph: the most visited positions first, and then the oldest. */
  List<Job> plan(Set<Long> busy) {
    long left = budget.proofs() - graph.nodes().stream().filter(this::wasTried).count();
    Stream<Node> popular =
        target.opponents().visits.stream()
            .flatMap(visit -> graph.find(visit.position().key()).stream());
    return Stream.concat(popular, graph.nodes().stream())
        .distinct()
        .filter(node -> !wasTried(node) && !busy.contains(node.key()))
        .filter(node -> !node.value.worth().proved() && target.partition().owns(node, graph))
        .flatMap(node -> job(node).stream())
        .limit(Math.max(0, Math.min(left - busy.size(), budget.batch(graph.size()))))
        .toList();
  }

  private boolean wasTried(Node node) {
    return node.proofNodes >= budget.proofNodes();
  }

  /** A lost position waits for its children in the book, whose own jobs ask the same questions. */
  private static Optional<Job> job(Node node) {
    if (node.value.rank() >= Analyst.DECIDED_CENTIPAWNS) {
      return Optional.of(new Job(Job.Kind.PROVE_WIN, node, List.of()));
    }
    if (node.value.rank() > -Analyst.DECIDED_CENTIPAWNS) {
      return Optional.empty();
    }
    List<Edge> open =
        node.edges.stream()
            .filter(edge -> !edge.value().worth().proved())
            .sorted(comparing(Edge::value, MinimaxValue.ORDER.reversed()))
            .toList();
    if (open.stream().anyMatch(Edge.Inner.class::isInstance)) {
      return Optional.empty();
    }
    List<Move> defences = new ArrayList<>(open.stream().map(Edge::move).toList());
    defences.addAll(node.unknownMoves());
    return Optional.of(new Job(Job.Kind.PROVE_LOSS, node, defences));
  }
}

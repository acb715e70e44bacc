package org.thrice.book.grow;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.thrice.Position;
import org.thrice.book.Visit;
import org.thrice.game.Game;

/** Chooses the next jobs from the graph alone, so that a run can be taken up again at any point. */
final class Planner {
  private static final int PERCENT = 100;

  private final Graph graph;
  private final Target target;
  private final List<Position> line;
  private final ProofPlanner proofs;

  /** Spreads the popular positions evenly among the new ones: it holds the percent left over. */
  private int peoplesCredit;

  Planner(Graph graph, Target target, Budget budget) {
    this.graph = graph;
    this.target = target;
    line = Game.leadingTo(target.start()).positions();
    proofs = new ProofPlanner(graph, target, budget);
  }

  /**
   * Returns jobs for other positions than those being worked on; none if there is nothing to do.
   * New positions come before proofs, and the main line last, since the others may change it.
   *
   * @param room how many positions may be added
   */
  List<Job> plan(Set<Long> busy, int room) {
    graph.minimax();
    // A value is too low while its node needs a search, and would mislead the choice of positions.
    List<Job> jobs = laterSearches(busy);
    Set<Long> taken = new HashSet<>(busy);
    line.stream().filter(position -> take(position, taken)).map(this::newJob).forEach(jobs::add);
    Optional<Node> root = graph.find(target.start().key());
    if (!jobs.isEmpty() || root.isEmpty()) {
      return jobs;
    }
    if (room > 0) {
      jobs = expansions(root.get(), taken, room);
    }
    if (jobs.isEmpty() && (room <= 0 || busy.isEmpty())) {
      jobs = proofs.plan(busy);
    }
    if (!jobs.isEmpty() || !busy.isEmpty() || room > 0) {
      return jobs;
    }
    return shortMainLine(root.get()).filter(end -> take(end, taken)).map(this::newJob).stream()
        .toList();
  }

  /**
   * Returns the position after the main line, if that is too short. It often is, since a line that
   * nobody has looked into keeps its hopeful score the longest.
   */
  private Optional<Position> shortMainLine(Node root) {
    Node node = root;
    for (int plies = 1; plies < target.mainLine() && !root.value.worth().proved(); plies++) {
      Edge best = node.bestEdge();
      if (!(best instanceof Edge.Inner inner)) {
        return Optional.of(node.position.play(best.move()));
      }
      node = inner.child();
    }
    return Optional.empty();
  }

  private List<Job> laterSearches(Set<Long> busy) {
    List<Job> jobs = new ArrayList<>();
    for (Node node : graph.nodes()) {
      if (node.needsSearch() && !busy.contains(node.key())) {
        jobs.add(new Job(Job.Kind.LATER_SEARCH, node, node.unknownMoves()));
      }
    }
    return jobs;
  }

  private List<Job> expansions(Node root, Set<Long> taken, int room) {
    DropOut dropOut = new DropOut(graph, root, target);
    Iterator<Visit> visits = target.opponents().expectedPositions.iterator();
    List<Job> jobs = new ArrayList<>();
    while (jobs.size() < room) {
      Optional<Position> next =
          isPeoplesTurn()
              ? nextPopular(visits, taken).or(() -> nextLeaf(dropOut, taken))
              : nextLeaf(dropOut, taken).or(() -> nextPopular(visits, taken));
      if (next.isEmpty()) {
        break;
      }
      jobs.add(newJob(next.get()));
    }
    return jobs;
  }

  private boolean isPeoplesTurn() {
    peoplesCredit = peoplesCredit % PERCENT + target.opponents().percent;
    return peoplesCredit >= PERCENT;
  }

  private Optional<Position> nextLeaf(DropOut dropOut, Set<Long> taken) {
    Optional<Position> next = dropOut.next();
    while (next.isPresent() && !take(next.get(), taken)) {
      next = dropOut.next();
    }
    return next;
  }

  private Optional<Position> nextPopular(Iterator<Visit> visits, Set<Long> taken) {
    while (visits.hasNext()) {
      Visit visit = visits.next();
      Optional<Node> parent = graph.find(visit.parentKey());
      if (parent.filter(node -> target.partition().owns(node, graph)).isPresent()
          && take(visit.position(), taken)) {
        return Optional.of(visit.position());
      }
    }
    return Optional.empty();
  }

  /** Tells whether a position can enter the book, and notes that it now does. */
  private boolean take(Position position, Set<Long> taken) {
    return graph.find(position.key()).isEmpty()
        && position.outcome().isEmpty()
        && taken.add(position.key());
  }

  private Job newJob(Position position) {
    Node node = new Node(position);
    node.sharded = target.partition().isDealt(graph) && !line.contains(position);
    graph.link(node);
    return new Job(Job.Kind.FIRST_SEARCH, node, node.unknownMoves());
  }
}

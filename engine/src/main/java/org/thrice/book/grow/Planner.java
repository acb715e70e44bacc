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
  private final Aim aim;
  private final List<Position> line;
  private final List<Visit> popular;

  /** Grows with every choice, and is spent on a popular position whenever it reaches 100. */
  private int peoplesCredit;

  Planner(Graph graph, Aim aim) {
    this.graph = graph;
    this.aim = aim;
    line = Game.leadingTo(aim.start()).positions();
    popular = aim.audience().wishes(aim.start());
  }

  /**
   * Returns jobs for other positions than those being worked on; none if there is nothing to do.
   *
   * @param room how many positions may be added
   */
  List<Job> plan(Set<Long> busy, int room) {
    graph.minimax();
    // A value is too low while its node lacks a leaf, and would mislead the choice of positions.
    List<Job> jobs = missingLeaves(busy);
    Set<Long> taken = new HashSet<>(busy);
    line.stream().filter(position -> take(position, taken)).map(this::newJob).forEach(jobs::add);
    Optional<Node> root = graph.find(aim.start().key());
    if (!jobs.isEmpty() || root.isEmpty()) {
      return jobs;
    }
    if (room > 0 || !busy.isEmpty()) {
      return expansions(root.get(), taken, room);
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
    for (int plies = 1; plies < aim.mainLine() && !root.value.worth().proved(); plies++) {
      Edge best = node.bestEdge();
      if (!(best instanceof Edge.Inner inner)) {
        return Optional.of(node.position.play(best.move()));
      }
      node = inner.child();
    }
    return Optional.empty();
  }

  private List<Job> missingLeaves(Set<Long> busy) {
    List<Job> jobs = new ArrayList<>();
    for (Node node : graph.nodes()) {
      if (node.lacksLeaf() && !busy.contains(node.key())) {
        jobs.add(new Job(node, node.unknownMoves(), false));
      }
    }
    return jobs;
  }

  private List<Job> expansions(Node root, Set<Long> taken, int room) {
    DropOut dropOut = new DropOut(graph, root, aim);
    Iterator<Visit> visits = popular.iterator();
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
    peoplesCredit = peoplesCredit % PERCENT + aim.audience().percent();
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
      if (parent.filter(node -> aim.share().owns(node, graph)).isPresent()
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
    Node node = new Node(position, aim.share().isDealt(graph) && !line.contains(position));
    graph.link(node);
    return new Job(node, node.unknownMoves(), true);
  }
}

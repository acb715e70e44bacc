package org.thrice.explore;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.thrice.Move;
import org.thrice.Outcome;
import org.thrice.Position;
import org.thrice.game.Annotation;
import org.thrice.game.Comment;
import org.thrice.game.Game;
import org.thrice.game.Ply;
import org.thrice.game.Variation;

/**
 * A game on an analysis board: it has a current position, and each new move becomes a variation.
 *
 * <p>PGN hangs a variation on the move that it replaces. Here the moves from one position are
 * siblings, the main one first, which makes them easy to walk and to reorder.
 */
public final class MoveTree {
  /** A move with its comments and NAGs, and the moves that may follow it. */
  private static final class Node {
    final Move move;
    final List<Comment> before = new ArrayList<>();
    final List<Annotation> after = new ArrayList<>();
    final List<Node> next = new ArrayList<>();

    Node(Move move) {
      this.move = move;
    }
  }

  /** A move on the way to the current position, and the moves that it was chosen from. */
  private record Step(Node node, List<Node> siblings, Position reached) {}

  /** A variation, and the moves that it is an alternative to. */
  private record Branch(Variation line, List<Node> choices) {}

  private final Game original;
  private final List<Comment> introduction;
  private final List<Node> firstMoves = new ArrayList<>();
  private final Deque<Step> path = new ArrayDeque<>();

  /** Stands at the start of the game. */
  public MoveTree(Game game) {
    original = game;
    introduction = new ArrayList<>(game.mainLine().comments());
    graft(new Variation(List.of(), game.mainLine().plies()), firstMoves);
  }

  public Position position() {
    return path.isEmpty() ? original.start() : path.getLast().reached();
  }

  /** Returns the moves that the tree has from here, the main one first. */
  public List<Move> continuations() {
    return choices().stream().map(node -> node.move).distinct().toList();
  }

  /** Returns the comments on the last move, or at the start those on the game. */
  public List<Comment> comments() {
    return path.isEmpty()
        ? List.copyOf(introduction)
        : ply(path.getLast().node()).all(Comment.class);
  }

  public boolean isOnMainLine() {
    return path.stream().allMatch(step -> step.siblings().indexOf(step.node()) == 0);
  }

  /** Plays a legal move, and returns whether it is new to the tree. */
  public boolean play(Move move) {
    Optional<Node> known = choices().stream().filter(node -> node.move.equals(move)).findFirst();
    Node node = known.orElseGet(() -> new Node(move));
    List<Node> siblings = choices();
    enter(node);
    return known.isEmpty() && siblings.add(node);
  }

  /** Follows the current line for up to so many half-moves, and returns whether it moved. */
  public boolean forward(int plies) {
    int from = path.size();
    while (path.size() - from < plies && !choices().isEmpty()) {
      enter(choices().get(0));
    }
    return path.size() != from;
  }

  /** Goes back by up to so many half-moves, and returns whether it moved. */
  public boolean back(int plies) {
    int from = path.size();
    while (from - path.size() < plies && !path.isEmpty()) {
      path.removeLast();
    }
    return path.size() != from;
  }

  /** Goes back to where the main line was left, and returns whether it had been. */
  public boolean backToMainLine() {
    boolean moved = false;
    while (!isOnMainLine()) {
      moved = back(1);
    }
    return moved;
  }

  /** Makes the moves that lead here the main line. */
  public void promote() {
    for (Step step : path) {
      step.siblings().remove(step.node());
      step.siblings().add(0, step.node());
    }
  }

  /** Removes the last move and all that follows it, and returns whether there was one. */
  public boolean delete() {
    Step last = path.pollLast();
    return last != null && last.siblings().remove(last.node());
  }

  /** Adds a comment on the last move, or at the start one on the game. */
  public void comment(String text) {
    if (path.isEmpty()) {
      introduction.add(new Comment(text));
    } else {
      path.getLast().node().after.add(new Comment(text));
    }
  }

  /** Returns the whole tree, with the tags of the game that it was made from. */
  public Game game() {
    Game game = original.withMainLine(new Variation(introduction, line(firstMoves)));
    List<Position> positions = game.positions();
    boolean hasAllMovesPlayed =
        Collections.indexOfSubList(game.mainLine().moves(), original.mainLine().moves()) == 0;
    Optional<String> byTheRules =
        positions.get(positions.size() - 1).outcome().map(Outcome::result);
    return game.withResult(byTheRules.orElse(hasAllMovesPlayed ? original.result() : "*"));
  }

  private List<Node> choices() {
    return path.isEmpty() ? firstMoves : path.getLast().node().next;
  }

  private void enter(Node node) {
    path.addLast(new Step(node, choices(), position().play(node.move)));
  }

  /**
   * Adds a line with its variations. Moves that the tree has already are shared, and the line's
   * heading goes to its first new move.
   */
  private static void graft(Variation line, List<Node> choices) {
    List<Branch> branches = new ArrayList<>();
    List<Comment> heading = line.comments();
    List<Node> siblings = choices;
    for (int i = 0; i < line.plies().size(); i++) {
      Ply ply = line.plies().get(i);
      boolean goesOn = i + 1 < line.plies().size();
      Optional<Node> shared = shared(ply.move(), siblings, goesOn);
      Node node = shared.orElseGet(() -> new Node(ply.move()));
      if (shared.isEmpty()) {
        siblings.add(node);
      }
      if (shared.isEmpty() || !goesOn) {
        node.before.addAll(heading);
        heading = List.of();
      }
      List<Annotation> known = List.copyOf(node.after);
      for (Annotation annotation : ply.annotations()) {
        if (annotation instanceof Variation alternative) {
          branches.add(new Branch(alternative, siblings));
        } else if (!known.contains(annotation)) {
          node.after.add(annotation);
        }
      }
      siblings = node.next;
    }
    // The line itself is in place first, so that no variation becomes its continuation.
    branches.forEach(branch -> graft(branch.line(), branch.choices()));
  }

  /** The last move of a line isn't shared with one that goes on, which would lengthen the game. */
  private static Optional<Node> shared(Move move, List<Node> siblings, boolean goesOn) {
    return siblings.stream()
        .filter(node -> node.move.equals(move) && !(goesOn && node.next.isEmpty()))
        .findFirst();
  }

  /** Follows the first of each choice, and makes the others its variations. */
  private static List<Ply> line(List<Node> start) {
    List<Ply> plies = new ArrayList<>();
    for (List<Node> choices = start; !choices.isEmpty(); choices = choices.get(0).next) {
      Node main = choices.get(0);
      // Within a line PGN has no place before a move, so a promoted move's comments follow it.
      Ply ply = ply(main).with(main.before.toArray(Comment[]::new));
      for (Node other : choices.subList(1, choices.size())) {
        ply = ply.with(variation(other));
      }
      plies.add(ply);
    }
    return plies;
  }

  private static Variation variation(Node first) {
    List<Ply> plies = new ArrayList<>(List.of(ply(first)));
    plies.addAll(line(first.next));
    return new Variation(first.before, plies);
  }

  private static Ply ply(Node node) {
    return new Ply(node.move, node.after);
  }
}

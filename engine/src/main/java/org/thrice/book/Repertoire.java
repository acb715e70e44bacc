package org.thrice.book;

import static java.util.Comparator.comparingInt;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Queue;
import org.thrice.Position;
import org.thrice.Side;

/** One side's best move against each of the other's, as a tree of limited size. */
public final class Repertoire {
  private final Book book;
  private final Side side;
  private final Branch root;
  private final Map<Long, Branch> continued = new HashMap<>();

  private final Queue<Offer> offers = new PriorityQueue<>(comparingInt(Offer::urgency).reversed());

  private int size;

  /** A move of the opponent that is not in the tree yet. */
  private record Offer(Branch from, BookMove move, boolean mainLine) {
    /** The main line comes first, or a side line that transposes into it would cut it short. */
    int urgency() {
      return mainLine ? Integer.MAX_VALUE : move.positions();
    }
  }

  /** A position of the tree. */
  public static final class Branch {
    private final Position position;
    private final Map<BookMove, Branch> children = new HashMap<>();

    private Branch(Position position) {
      this.position = position;
    }

    public Position position() {
      return position;
    }
  }

  /** A move of the tree, and where it leads. */
  public record Choice(BookMove move, Branch next) {}

  /** Takes at most so many moves of both sides from a book. */
  public Repertoire(Book book, Position start, Side side, int maxMoves) {
    this.book = book;
    this.side = side;
    root = new Branch(start);
    continueFrom(root, true);
    // Each of the opponent's moves comes with its answer.
    while (!offers.isEmpty() && size + 2 <= maxMoves) {
      Offer offer = offers.remove();
      add(offer.from(), offer.move(), offer.mainLine());
    }
  }

  public Side side() {
    return side;
  }

  public Branch root() {
    return root;
  }

  /** Returns the tree's moves in one of its positions, best first. */
  public List<Choice> choices(Branch branch) {
    List<Choice> choices = new ArrayList<>();
    for (BookMove move : book.moves(branch.position)) {
      Branch next = branch.children.get(move);
      if (next != null) {
        choices.add(new Choice(move, next));
      }
    }
    return choices;
  }

  public boolean isProvedLost(Position position) {
    return book.worth(position).filter(Worth::isProvedLoss).isPresent();
  }

  /** Returns the same position after other moves, if the tree goes on from there instead. */
  public Optional<Position> transposition(Branch branch) {
    return Optional.ofNullable(continued.get(branch.position.key()))
        .filter(other -> !other.equals(branch) && !other.children.isEmpty())
        .map(Branch::position);
  }

  private void add(Branch from, BookMove move, boolean mainLine) {
    Branch next = new Branch(from.position.play(move.move()));
    from.children.put(move, next);
    size++;
    continueFrom(next, mainLine);
  }

  private void continueFrom(Branch branch, boolean mainLine) {
    List<BookMove> moves = book.moves(branch.position);
    if (moves.isEmpty() || continued.putIfAbsent(branch.position.key(), branch) != null) {
      return;
    }
    if (branch.position.sideToMove() == side) {
      add(branch, moves.get(0), mainLine);
    } else {
      moves.stream()
          .filter(move -> move.positions() > 0)
          .map(move -> new Offer(branch, move, mainLine && move.equals(moves.get(0))))
          .forEach(offers::add);
    }
  }
}

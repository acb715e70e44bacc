package org.thrice.book;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import org.thrice.Move;
import org.thrice.Outcome;
import org.thrice.Position;

/** Checks that a book's scores follow from one another, and has the solver repeat its proofs. */
public final class Audit {
  private final Book book;
  private final Proofs proofs = new Proofs();
  private final long proofNodes;
  private final List<Position> positions;
  private final Map<Long, Boolean> confirmed = new HashMap<>();

  /** A move of the book, and the position in which it is played. */
  public record Claim(Position position, BookMove move) {}

  /** Gives the solver this many nodes for each question. */
  public Audit(Book book, long proofNodes) {
    this.book = book;
    this.proofNodes = proofNodes;
    positions = Walk.from(book, book.roots());
  }

  /** Returns all positions that can be reached from the book's roots. */
  public List<Position> positions() {
    return positions;
  }

  /** Returns the positions with a move whose worth is not that of the position it leads to. */
  public List<Position> minimaxFaults() {
    return positions.stream()
        .filter(at -> !at.legalMoves().stream().allMatch(move -> isBackedUp(at, move)))
        .toList();
  }

  /** Returns the proved positions in an order that the seed decides. */
  public List<Position> proved(long seed) {
    return shuffled(positions.stream().filter(this::isProved), seed);
  }

  /** Returns the moves that are proved to lose in the other positions, in such an order too. */
  public List<Claim> losingMoves(long seed) {
    return shuffled(
        positions.stream()
            .filter(position -> !isProved(position))
            .flatMap(at -> book.moves(at).stream().map(move -> new Claim(at, move)))
            .filter(claim -> claim.move().proved()),
        seed);
  }

  /** Proves a proved position again: by its best move if that wins, and else by all its moves. */
  public boolean confirms(Position position) {
    Boolean known = confirmed.putIfAbsent(position.key(), false);
    if (known != null) {
      return known;
    }
    List<BookMove> moves = book.moves(position);
    boolean holds =
        moves.get(0).worth().isProvedWin()
            ? confirms(new Claim(position, moves.get(0)))
            : moves.size() == position.legalMoves().size()
                && moves.stream().allMatch(move -> confirms(new Claim(position, move)));
    confirmed.put(position.key(), holds);
    return holds;
  }

  /** Proves a proved move again: by the next position if it has that proof, else by the solver. */
  public boolean confirms(Claim claim) {
    Worth worth = claim.move().worth();
    Position next = claim.position().play(claim.move().move());
    if (!worth.proved()) {
      return false;
    }
    if (book.worth(next).filter(after -> after.backedUp().rank() == worth.rank()).isPresent()) {
      return confirms(next);
    }
    int moves = worth.score().value();
    return moves > 0 ? losesWithin(next, moves - 1) : winsWithin(next, -moves);
  }

  private boolean losesWithin(Position position, int moves) {
    Optional<Outcome> end = position.outcome();
    if (end.isPresent()) {
      return end.get().winner().equals(Optional.of(position.sideToMove().opposite()));
    }
    return moves > 0
        && position.legalMoves().stream().allMatch(move -> winsWithin(position.play(move), moves));
  }

  private boolean winsWithin(Position position, int moves) {
    return proofs.anyWin(position, moves, proofNodes).isPresent();
  }

  private boolean isProved(Position position) {
    return book.worth(position).orElseThrow().proved();
  }

  /**
   * Every move into the book must be listed, with the next position's score or with a better proof
   * than that has. Equal scores may differ in their chances.
   */
  private boolean isBackedUp(Position position, Move move) {
    Optional<Worth> due = book.worth(position.play(move)).map(Worth::backedUp);
    return due.isEmpty()
        || book.move(position, move)
            .map(BookMove::worth)
            .filter(given -> given.rank() == due.get().rank() || given.isBetterProofThan(due.get()))
            .isPresent();
  }

  private static <T> List<T> shuffled(Stream<T> items, long seed) {
    List<T> list = new ArrayList<>(items.toList());
    Collections.shuffle(list, new Random(seed));
    return list;
  }
}

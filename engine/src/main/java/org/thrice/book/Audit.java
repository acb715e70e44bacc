package org.thrice.book;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import org.thrice.Move;
import org.thrice.Position;

/** Checks a finished book, with none of the code that grew it. */
public final class Audit {
  private final Book book;
  private final Proofs proofs;
  private final List<Position> positions;
  private final Map<Long, Boolean> confirmed = new HashMap<>();

  /** Gives the solver this many nodes for each proof. */
  public Audit(Book book, long proofNodes) {
    this.book = book;
    proofs = new Proofs(proofNodes);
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
    List<Position> proved = new ArrayList<>(positions);
    proved.removeIf(position -> !book.worth(position).orElseThrow().proved());
    Collections.shuffle(proved, new Random(seed));
    return proved;
  }

  /**
   * Proves a proved position again: by its successors as far as the book has them, and from there
   * by the solver. A proof that leads back to itself is none.
   */
  public boolean confirms(Position position) {
    Boolean known = confirmed.putIfAbsent(position.key(), false);
    if (known != null) {
      return known;
    }
    List<BookMove> moves = book.moves(position);
    boolean holds =
        moves.get(0).worth().isProvedWin()
            ? confirmsWin(position, moves.get(0))
            : moves.size() == position.legalMoves().size()
                && moves.stream().allMatch(move -> confirmsLoss(position, move));
    confirmed.put(position.key(), holds);
    return holds;
  }

  private boolean confirmsWin(Position position, BookMove move) {
    Position next = position.play(move.move());
    return book.worth(next)
        .map(worth -> worth.isProvedLoss() && confirms(next))
        .orElseGet(() -> proofs.win(position, move.score().value()).isPresent());
  }

  private boolean confirmsLoss(Position position, BookMove move) {
    Position next = position.play(move.move());
    return move.worth().isProvedLoss()
        && book.worth(next)
            .map(worth -> worth.isProvedWin() && confirms(next))
            .orElseGet(() -> proofs.win(next, -move.score().value()).isPresent());
  }

  /** Every move into the book must be listed. Equal scores may differ in their chances. */
  private boolean isBackedUp(Position position, Move move) {
    Optional<Integer> due = book.worth(position.play(move)).map(next -> next.backedUp().rank());
    return due.isEmpty() || due.equals(book.move(position, move).map(it -> it.worth().rank()));
  }
}

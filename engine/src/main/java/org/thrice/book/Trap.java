package org.thrice.book;

import static java.util.Comparator.comparingDouble;

import java.util.List;
import java.util.stream.Stream;
import org.thrice.Move;
import org.thrice.Position;
import org.thrice.Solution;
import org.thrice.game.Game;

/**
 * A move that people play and that is proved to lose, in a game that was open until then.
 *
 * @param share of all games, from 0 to 1
 * @param refutation the winner's line after the move
 */
public record Trap(Position position, BookMove move, double share, List<Move> refutation) {
  private static final long REFUTATION_NODES = 5_000_000;

  /** Returns the most common ones within so many plies of the start, in that order. */
  public static List<Trap> common(
      Book book, Popularity people, Position start, int plies, int count) {
    Proofs proofs = new Proofs();
    return people.mostVisited(start, plies - 1).stream()
        .filter(visit -> isOpen(book, visit.position()))
        .flatMap(visit -> at(visit, book, people))
        .sorted(comparingDouble(Trap::share).reversed())
        .limit(count)
        .map(trap -> trap.refuted(book, proofs))
        .toList();
  }

  /** A position below a proved one may be lost without having a proof of its own. */
  private static boolean isOpen(Book book, Position position) {
    return Game.leadingTo(position).positions().stream()
        .flatMap(earlier -> book.worth(earlier).stream())
        .noneMatch(Worth::proved);
  }

  private static Stream<Trap> at(Visit visit, Book book, Popularity people) {
    Position position = visit.position();
    return people.choices(position).entrySet().stream()
        .flatMap(
            choice ->
                book.move(position, choice.getKey()).stream()
                    .filter(move -> move.worth().isProvedLoss())
                    .map(
                        move ->
                            new Trap(
                                position, move, visit.share() * choice.getValue(), List.of())));
  }

  /** A book keeps only the first move of a proof, so the solver is asked for the line. */
  private Trap refuted(Book book, Proofs proofs) {
    Position after = position.play(move.move());
    List<Move> line =
        proofs
            .win(after, -move.score().value(), REFUTATION_NODES)
            .map(Solution::line)
            .orElseGet(() -> book.mainLine(after));
    return new Trap(position, move, share, line);
  }
}

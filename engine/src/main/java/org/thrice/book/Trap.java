package org.thrice.book;

import static java.util.Comparator.comparingDouble;

import java.util.List;
import java.util.stream.Stream;
import org.thrice.Position;

/**
 * A move that people play and that is proved to lose, where another is not.
 *
 * @param share of all games, from 0 to 1
 */
public record Trap(Position position, BookMove move, double share) {
  /** Returns those within so many plies of the start, the most common first. */
  public static List<Trap> common(Book book, Popularity people, Position start, int plies) {
    return people.mostVisited(start, plies - 1).stream()
        .filter(visit -> book.worth(visit.position()).filter(w -> !w.isProvedLoss()).isPresent())
        .flatMap(visit -> at(visit, book, people))
        .sorted(comparingDouble(Trap::share).reversed())
        .toList();
  }

  private static Stream<Trap> at(Visit visit, Book book, Popularity people) {
    Position position = visit.position();
    return people.choices(position).entrySet().stream()
        .flatMap(
            choice ->
                book.move(position, choice.getKey()).stream()
                    .filter(move -> move.worth().isProvedLoss())
                    .map(move -> new Trap(position, move, visit.share() * choice.getValue())));
  }
}

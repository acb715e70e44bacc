package org.thrice.book;

import java.util.Collection;
import java.util.List;
import org.thrice.Position;

/** How many of people's games a book still holds as they go on. */
public final class Coverage {
  private Coverage() {}

  /** Returns the share of the {@link Popularity#walks} that stand in the book after each ply. */
  public static List<Double> byPly(Book book, Popularity people, Position start, int plies) {
    return people.walks(start, plies).stream().map(visits -> share(book, visits)).toList();
  }

  private static double share(Book book, Collection<Visit> visits) {
    return visits.stream()
        .filter(visit -> book.contains(visit.position()))
        .mapToDouble(Visit::share)
        .sum();
  }
}

package org.thrice.book;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.thrice.Position;

/** Goes through a book's positions, which it holds only by their keys. */
public final class Walk {
  private Walk() {}

  /** Returns each position that the book's moves lead to once, after the shortest line to it. */
  public static List<Position> from(Book book, List<Position> starts) {
    List<Position> found = new ArrayList<>();
    Set<Long> seen = new HashSet<>();
    for (Position start : starts) {
      int next = found.size();
      if (book.contains(start) && seen.add(start.key())) {
        found.add(start);
      }
      while (next < found.size()) {
        Position parent = found.get(next++);
        book.moves(parent).stream()
            .filter(move -> move.positions() > 0)
            .map(move -> parent.play(move.move()))
            .filter(child -> book.contains(child) && seen.add(child.key()))
            .forEach(found::add);
      }
    }
    return found;
  }
}

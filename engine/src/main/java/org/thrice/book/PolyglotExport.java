package org.thrice.book;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.thrice.Position;

/** A book for clients, which pick by weight among all entries: so only moves worth playing. */
public final class PolyglotExport {
  private static final int BEST_WEIGHT = 100;

  private final Book book;
  private final int margin;
  private final Map<Long, List<PolyglotEntry>> byKey = new HashMap<>();

  /** Keys of positions that differ only in their counters, and want different moves. */
  private final Set<Long> ambiguous = new HashSet<>();

  private PolyglotExport(Book book, int margin) {
    this.book = book;
    this.margin = margin;
  }

  /** Returns the moves within a margin of the best, in centipawns, and lighter the further off. */
  public static List<PolyglotEntry> entries(Book book, List<Position> starts, int margin) {
    PolyglotExport export = new PolyglotExport(book, margin);
    Walk.from(book, starts).forEach(export::addWithOtherKeys);
    export.byKey.keySet().removeAll(export.ambiguous);
    return export.byKey.values().stream().flatMap(List::stream).toList();
  }

  /** Clients disagree on when en passant enters the key, and that shows only from the last move. */
  private void addWithOtherKeys(Position position) {
    add(Polyglot.key(position), position);
    for (BookMove move : book.moves(position)) {
      Position child = position.play(move.move());
      if (book.contains(child)) {
        add(Polyglot.keyAfter(position, move.move()), child);
      }
    }
  }

  private void add(long key, Position position) {
    List<BookMove> playable = book.playable(position, margin);
    List<PolyglotEntry> entries = new ArrayList<>();
    for (BookMove move : playable) {
      int loss = playable.get(0).worth().rank() - move.worth().rank();
      int weight = Math.max(1, BEST_WEIGHT - BEST_WEIGHT * loss / (margin + 1));
      if (!move.worth().isProvedLoss()) {
        entries.add(new PolyglotEntry(key, Polyglot.encode(move.move()), weight));
      }
    }
    List<PolyglotEntry> earlier = byKey.putIfAbsent(key, entries);
    if (earlier != null && !moves(earlier).equals(moves(entries))) {
      ambiguous.add(key);
    }
  }

  private static Set<Integer> moves(List<PolyglotEntry> entries) {
    return Set.copyOf(entries.stream().map(PolyglotEntry::move).toList());
  }
}

package org.thrice.review.player;

import static java.util.Comparator.comparingInt;
import static java.util.Comparator.naturalOrder;

import java.util.List;
import java.util.Locale;
import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jline.utils.Levenshtein;
import org.thrice.game.Game;

/** Keeps the few names that are most like one that was asked for. */
public final class NearestNames {
  private static final int KEPT = 3;

  /** Comparing two names takes time in the product of their lengths. */
  private static final int LONGEST_NAME = 100;

  private final String wanted;
  private final NavigableSet<String> nearest =
      new TreeSet<>(comparingInt(this::distance).thenComparing(naturalOrder()));

  public NearestNames(String wanted) {
    this.wanted = wanted.toLowerCase(Locale.ROOT);
  }

  /** Considers the names of a game's players. */
  public void add(Game game) {
    Stream.of("White", "Black").flatMap(tag -> game.tag(tag).stream()).forEach(this::add);
  }

  private void add(String name) {
    nearest.add(name.substring(0, Math.min(LONGEST_NAME, name.length())));
    if (nearest.size() > KEPT) {
      nearest.pollLast();
    }
  }

  /** Returns the nearest first. */
  public List<String> names() {
    return List.copyOf(nearest);
  }

  /** People often type only a part of a name. */
  private int distance(String name) {
    String given = name.toLowerCase(Locale.ROOT);
    return given.contains(wanted) ? 0 : Levenshtein.distance(wanted, given);
  }
}

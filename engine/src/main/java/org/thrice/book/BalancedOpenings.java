package org.thrice.book;

import java.util.List;
import org.thrice.Position;
import org.thrice.Side;
import org.thrice.analysis.Assessment;

/** Start positions for engine matches, in which neither side is far ahead. */
public final class BalancedOpenings {
  /** Earlier positions would only lead into the later ones. */
  private static final int LEAST_PLIES = 2;

  private BalancedOpenings() {}

  /** Returns the positions whose score is within a margin of 0, in centipawns. */
  public static List<Assessment> of(Book book, List<Position> starts, int margin) {
    return Walk.from(book, starts).stream()
        .filter(position -> position.history().size() >= LEAST_PLIES && hasNoChecks(position))
        .filter(at -> book.worth(at).filter(worth -> Math.abs(worth.rank()) <= margin).isPresent())
        .flatMap(position -> book.assess(position).stream())
        .toList();
  }

  /** Cute Chess drops an opening's counters, and with them its balance. */
  private static boolean hasNoChecks(Position position) {
    return position.checksGiven(Side.WHITE) + position.checksGiven(Side.BLACK) == 0;
  }
}

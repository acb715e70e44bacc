package org.thrice.book.grow;

import java.util.Comparator;
import org.thrice.book.Worth;

/**
 * A score, and how many plies away the leaf lies that it comes from. Of two equal scores the side
 * that is ahead prefers the nearer, so that its best moves never go round in a circle.
 */
record MinimaxValue(Worth worth, int plies) {
  static final MinimaxValue DRAW = new MinimaxValue(Worth.DRAW, 0);

  /** From worse to better, for the side to move. */
  static final Comparator<MinimaxValue> ORDER =
      Comparator.comparingInt(MinimaxValue::rank)
          .thenComparingInt(value -> -Integer.signum(value.rank()) * value.plies);

  int rank() {
    return worth.rank();
  }

  MinimaxValue backedUp() {
    return new MinimaxValue(worth.backedUp(), plies + 1);
  }
}

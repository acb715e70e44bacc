package org.thrice.book.grow;

import java.util.Comparator;
import org.thrice.book.Worth;

/**
 * A worth, and how many plies away the finding lies that it comes from. Of two equal scores the
 * side that is ahead prefers the nearer, so that its best moves never go round in a circle.
 */
record Value(Worth worth, int plies) {
  static final Value DRAW = new Value(Worth.DRAW, 0);

  /** From worse to better, for the side to move. */
  static final Comparator<Value> ORDER =
      Comparator.comparingInt(Value::rank)
          .thenComparingInt(value -> -Integer.signum(value.rank()) * value.plies);

  int rank() {
    return worth.rank();
  }

  Value backedUp() {
    return new Value(worth.backedUp(), plies + 1);
  }
}

package org.thrice.book.grow;

import org.jspecify.annotations.Nullable;
import org.thrice.Move;
import org.thrice.book.Worth;

/** A move of a {@link Node} that has a value. */
sealed interface Edge {
  Move move();

  /** Returns the value to the side that plays the move. */
  MinimaxValue value();

  /**
   * A move to another position of the book. That position's value replaces the move's own score,
   * but a proof stands until the position has one as short.
   */
  record Inner(Move move, Node child, @Nullable Worth own) implements Edge {
    @Override
    public MinimaxValue value() {
      MinimaxValue backedUp = child.value.backedUp();
      return own != null && own.isBetterProofThan(backedUp.worth())
          ? new MinimaxValue(own, 1)
          : backedUp;
    }
  }

  /** A move that leaves the book. */
  record Leaf(Move move, Worth worth) implements Edge {
    @Override
    public MinimaxValue value() {
      return new MinimaxValue(worth, 1);
    }
  }
}

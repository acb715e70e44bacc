package org.thrice.book.grow;

import org.thrice.Move;
import org.thrice.book.Worth;

/** A move of a {@link Node} that has a value. */
sealed interface Edge {
  Move move();

  /** Returns the value to the side that plays the move. */
  Value value();

  /** A move to another position of the book, whose value counts in place of any finding. */
  record Inner(Move move, Node child) implements Edge {
    @Override
    public Value value() {
      return child.value.backedUp();
    }
  }

  /** A move that leaves the book. */
  record Leaf(Move move, Worth found) implements Edge {
    @Override
    public Value value() {
      return new Value(found, 1);
    }
  }
}

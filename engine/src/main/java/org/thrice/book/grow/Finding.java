package org.thrice.book.grow;

import org.thrice.Move;
import org.thrice.book.Worth;

/**
 * What the search or the solver said of one move. Findings are all that a book's file holds; the
 * minimaxed scores are worked out from them.
 *
 * @param nodes the effort that it took
 * @param engine the version and the network that made it
 */
record Finding(Move move, Worth worth, long nodes, String engine) {
  /** A proof beats an opinion, a shorter proof a longer one, and more effort less. */
  boolean supersedes(Finding other) {
    if (worth.proved() || other.worth.proved()) {
      return Math.abs(worth.rank()) > Math.abs(other.worth.rank());
    }
    return nodes > other.nodes;
  }
}

package org.thrice.book.grow;

import org.thrice.Move;
import org.thrice.book.Worth;

/**
 * What the search or the solver said of one move. A book's file holds no other scores; the
 * minimaxed ones are worked out from these.
 *
 * @param nodes the effort that it took
 * @param engine the version and the network that made it
 */
record ScoredMove(Move move, Worth worth, long nodes, String engine) {
  /** A proof beats an opinion, a shorter proof a longer one, and more effort less. */
  boolean supersedes(ScoredMove other) {
    if (worth.proved() || other.worth.proved()) {
      return worth.isBetterProofThan(other.worth);
    }
    return nodes > other.nodes;
  }
}

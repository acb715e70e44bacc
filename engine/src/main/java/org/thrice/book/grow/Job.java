package org.thrice.book.grow;

import java.util.List;
import org.thrice.Move;

/** One piece of work on a position, and the moves that it is about. */
record Job(Kind kind, Node node, List<Move> moves) {
  /** What is asked. */
  enum Kind {
    /** The best of the moves, in a position that enters the book with the answer. */
    FIRST_SEARCH,
    /** The best of the moves, in a position whose earlier choices have entered the book. */
    LATER_SEARCH,
    /** A proof that some legal move wins. */
    PROVE_WIN,
    /** A proof that each of the moves loses. The likeliest to hold comes first. */
    PROVE_LOSS
  }

  boolean isNew() {
    return kind == Kind.FIRST_SEARCH;
  }

  boolean isProof() {
    return kind == Kind.PROVE_WIN || kind == Kind.PROVE_LOSS;
  }
}

package org.thrice.lab.match;

/** A player's failure, which loses it the game. */
final class Fault extends Exception {
  private static final long serialVersionUID = 1;

  /** The kinds that a match counts. Their names are stored in match files. */
  enum Kind {
    CRASH,
    STALL,
    ILLEGAL_MOVE,
    TIME_LOSS
  }

  final Kind kind;

  Fault(Kind kind, String details) {
    super(details);
    this.kind = kind;
  }
}

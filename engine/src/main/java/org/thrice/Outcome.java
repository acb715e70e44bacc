package org.thrice;

import java.util.Optional;

/**
 * How a game ended.
 *
 * @param reason the rule that ended it
 * @param winner none in a draw
 */
public record Outcome(Reason reason, Optional<Side> winner) {
  /** The rules that end a game. */
  public enum Reason {
    /** A side gave its last check: the third in Three-Check. */
    LAST_CHECK,
    /** The side to move is in check and has no move. */
    CHECKMATE,
    /** The side to move has no move and is not in check. */
    STALEMATE,
    /** Neither side can win; where checks count, only the kings are left. */
    INSUFFICIENT_MATERIAL,
    /** Fifty moves of each side went by without a capture or a pawn move. */
    FIFTY_MOVES,
    /** The same position, with the same check counters, stands for the third time. */
    REPETITION
  }

  /** Returns the result as PGN writes it: {@code 1-0}, {@code 0-1} or {@code 1/2-1/2}. */
  public String result() {
    return winner.map(side -> side == Side.WHITE ? "1-0" : "0-1").orElse("1/2-1/2");
  }
}

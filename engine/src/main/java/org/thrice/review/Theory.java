package org.thrice.review;

import java.util.Optional;
import org.thrice.analysis.Assessment;

/**
 * What an opening book says of a move.
 *
 * @param scores none unless the book has both the move and the best one
 */
public record Theory(Standing standing, Optional<Scores> scores) {
  public static final Theory UNKNOWN = new Theory(Standing.UNKNOWN, Optional.empty());

  /** How a move stands to the book. */
  public enum Standing {
    /** The book doesn't have the position. */
    UNKNOWN,
    /** The book has analysis behind the move, or it is the book's choice. */
    KNOWN,
    /** The book has the position, but doesn't go on with this move. */
    NEW,
    /** The solver has proved that the move loses. */
    PROVED_LOSS
  }

  /** The positions before and after the move, and the nodes behind the shallower of the two. */
  public record Scores(Assessment before, Assessment after, long nodes) {}
}

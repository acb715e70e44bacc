package org.thrice;

import java.time.Duration;
import java.util.List;
import java.util.OptionalInt;

/**
 * What a {@link Solver} has proved. Lengths count the winner's moves.
 *
 * @param verdict whether the question is settled, and how
 * @param noWinWithin there is no forced win in this many moves; 0 if that is all that is known
 * @param winWithin there is a forced win in this many moves; for a {@link Verdict#WIN}, the fewest
 * @param firstMoves moves that win in that many; for a {@link Verdict#WIN}, all of them
 * @param line starts with one of those moves; for a {@link Verdict#WIN}, the fastest win against
 *     the longest resistance
 * @param nodes the positions searched
 * @param elapsed the time taken
 */
public record Solution(
    Verdict verdict,
    int noWinWithin,
    OptionalInt winWithin,
    List<Move> firstMoves,
    List<Move> line,
    long nodes,
    Duration elapsed) {
  /** The answers to "is there a forced win within so many moves?". */
  public enum Verdict {
    /** There is one, and its length and all its first moves are known. */
    WIN,
    /** There is none. */
    NONE,
    /** The answer is not complete. A win may have been proved all the same. */
    UNKNOWN
  }

  /** Keeps its own copies of the moves. */
  public Solution {
    firstMoves = List.copyOf(firstMoves);
    line = List.copyOf(line);
  }
}

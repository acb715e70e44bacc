package org.thrice;

import java.time.Duration;
import java.util.Collection;
import java.util.List;
import org.thrice.search.Request;
import org.thrice.search.TimePlan;

/**
 * What a search is asked for; it ends at the first limit that it reaches. Immutable.
 *
 * <p>Start from {@link #none()}: {@code Limits.none().withDepth(12).withLines(3)}.
 */
public final class Limits {
  /** No search goes deeper than this many plies. */
  public static final int MAX_DEPTH = Request.MAX_DEPTH;

  /** Longer than any search, and short enough for sums of nanoseconds. */
  private static final Duration LONGEST = Duration.ofDays(3650);

  private final int depth;
  private final long nodes;
  private final TimePlan time;
  private final int lines;
  private final List<Move> moves;

  private Limits(int depth, long nodes, TimePlan time, int lines, List<Move> moves) {
    this.depth = depth;
    this.nodes = nodes;
    this.time = time;
    this.lines = lines;
    this.moves = moves;
  }

  /**
   * Returns the limits of a search for one line that runs until it is stopped or has no more to do.
   */
  public static Limits none() {
    return new Limits(Request.MAX_DEPTH, Long.MAX_VALUE, TimePlan.UNLIMITED, 1, List.of());
  }

  /** Limits the depth, in plies. No search goes beyond 100. */
  public Limits withDepth(int plies) {
    requirePositive(plies, "depth");
    return new Limits(Math.min(plies, Request.MAX_DEPTH), nodes, time, lines, moves);
  }

  /** Limits the nodes. The first iteration may take about a thousand in any case. */
  public Limits withNodes(long count) {
    requirePositive(count, "number of nodes");
    return new Limits(depth, count, time, lines, moves);
  }

  /** Adds a limit on the time. */
  public Limits withTime(Duration limit) {
    return new Limits(depth, nodes, time.within(TimePlan.exactly(millis(limit))), lines, moves);
  }

  /**
   * Lets the engine share out its clock.
   *
   * @param remaining the time on the clock of the side to move
   * @param increment what is added after each move
   * @param movesToGo the moves until the next time control, or 0 if there is none
   * @param overhead the time that each move loses outside the engine
   */
  public Limits withClock(
      Duration remaining, Duration increment, int movesToGo, Duration overhead) {
    TimePlan plan =
        TimePlan.forClock(millis(remaining), millis(increment), movesToGo, millis(overhead));
    return new Limits(depth, nodes, time.within(plan), lines, moves);
  }

  /** Asks for this many best moves, each with its own line. */
  public Limits withLines(int count) {
    requirePositive(count, "number of lines");
    return new Limits(depth, nodes, time, count, moves);
  }

  /** Searches only these moves. Illegal ones are left out; if none is left, all are searched. */
  public Limits withMoves(Collection<Move> candidates) {
    return new Limits(depth, nodes, time, lines, List.copyOf(candidates));
  }

  Request toRequest(Position position) {
    List<Integer> rootMoves =
        moves.isEmpty()
            ? List.of()
            : position.legalMoves().stream().filter(moves::contains).map(m -> m.packed).toList();
    return new Request(depth, nodes, Long.MAX_VALUE, time, lines, rootMoves);
  }

  private static long millis(Duration duration) {
    if (duration.isNegative()) {
      return 0;
    }
    return (duration.compareTo(LONGEST) > 0 ? LONGEST : duration).toMillis();
  }

  private static void requirePositive(long value, String name) {
    if (value < 1) {
      throw new IllegalArgumentException("the " + name + " must be at least 1, not " + value);
    }
  }
}

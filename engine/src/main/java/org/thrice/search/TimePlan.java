package org.thrice.search;

/**
 * How long a search may take.
 *
 * @param targetNanos the usual time for a move, which the search stretches or cuts as it sees fit
 * @param limitNanos the time at which it stops, whatever it is doing
 * @param onClock whether time that is saved is kept for later moves
 */
public record TimePlan(long targetNanos, long limitNanos, boolean onClock) {
  public static final TimePlan UNLIMITED = new TimePlan(Long.MAX_VALUE, Long.MAX_VALUE, false);

  /** Three-Check games are short and are decided early, so the clock is spent fast. */
  private static final int HORIZON_MOVES = 16;

  private static final double INCREMENT_SHARE = 0.8;
  private static final double MAX_STRETCH = 4;
  private static final double MAX_CLOCK_SHARE = 0.6;

  /** How many later moves' overhead is set aside, where the increment doesn't cover it. */
  private static final int RESERVED_MOVES = 20;

  /** Kept on the clock even in a long game on the increment, in case the machine stalls. */
  private static final int CUSHION_MILLIS = 150;

  private static final double NANOS_PER_MILLI = 1e6;

  public static TimePlan exactly(long millis) {
    long nanos = (long) (Math.max(0, millis) * NANOS_PER_MILLI);
    return new TimePlan(nanos, nanos, false);
  }

  /**
   * Plans a move on a clock. The increment is not yet on it, so it never raises the limit.
   *
   * @param movesToGo the moves until more time is added, or 0 if none will be
   * @param overhead the milliseconds that each move loses outside the engine
   */
  public static TimePlan forClock(long remaining, long increment, int movesToGo, long overhead) {
    double available = Math.max(0, (double) remaining - overhead);
    int horizon = movesToGo > 0 ? Math.min(movesToGo, HORIZON_MOVES) : HORIZON_MOVES;
    int reservedMoves = movesToGo > 0 ? Math.min(movesToGo - 1, RESERVED_MOVES) : RESERVED_MOVES;
    double reserve = reservedMoves * Math.max(0, (double) overhead - increment);
    double spendable = Math.max(available - reserve, available / RESERVED_MOVES);
    double target = spendable / horizon + INCREMENT_SHARE * Math.max(0, increment);
    double most =
        Math.max(MAX_CLOCK_SHARE * (available - CUSHION_MILLIS), available / RESERVED_MOVES);
    double limit = Math.min(MAX_STRETCH * target, most);
    return new TimePlan(
        (long) (Math.min(target, limit) * NANOS_PER_MILLI), (long) (limit * NANOS_PER_MILLI), true);
  }

  /** Returns the plan that keeps both this one's limits and another's. */
  public TimePlan within(TimePlan other) {
    return new TimePlan(
        Math.min(targetNanos, other.targetNanos),
        Math.min(limitNanos, other.limitNanos),
        onClock || other.onClock);
  }
}

package org.thrice.lab.match;

/** One player's clock in one game. Under a node limit it stands still. */
final class Clock {
  private static final long NANOS_PER_MILLI = 1_000_000;

  private final TimeControl control;
  private long nanos;
  private int movesMade;

  Clock(TimeControl control) {
    this.control = control;
    nanos = control.baseMillis() * NANOS_PER_MILLI;
  }

  TimeControl control() {
    return control;
  }

  /** Some engines take a clock of zero for no clock at all. */
  long millis() {
    return Math.max(1, nanos / NANOS_PER_MILLI);
  }

  /** Returns the moves until time is added; 0 if none will be. */
  int movesToGo() {
    return control.moves() == 0 ? 0 : control.moves() - movesMade % control.moves();
  }

  void charge(long spentNanos) throws Fault {
    if (!control.isClock()) {
      return;
    }
    nanos -= spentNanos;
    if (nanos < 0) {
      throw new Fault(Fault.Kind.TIME_LOSS, (1 - nanos / NANOS_PER_MILLI) + " ms late");
    }
    long added = control.incrementMillis() + (movesToGo() == 1 ? control.baseMillis() : 0);
    nanos += added * NANOS_PER_MILLI;
    movesMade++;
  }
}

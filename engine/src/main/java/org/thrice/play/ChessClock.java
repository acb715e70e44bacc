package org.thrice.play;

import java.time.Duration;
import java.util.Locale;
import org.thrice.Side;

/** The time that each side has left between two moves, and what a move adds. */
public record ChessClock(Duration white, Duration black, Duration increment) {
  public Duration left(Side side) {
    return side == Side.WHITE ? white : black;
  }

  /** Returns the clock after a side has thought for a while. It stops at zero. */
  ChessClock spend(Side side, Duration time) {
    return with(side, time.compareTo(left(side)) < 0 ? left(side).minus(time) : Duration.ZERO);
  }

  ChessClock withIncrement(Side side) {
    return with(side, left(side).plus(increment));
  }

  /** Returns PGN's {@code TimeControl} for a game that starts with this clock. */
  String timeControl() {
    return white.toSeconds() + "+" + increment.toSeconds();
  }

  /** Returns PGN's comment on the time that a side has left: {@code [%clk 0:04:58]}. */
  String comment(Side side) {
    Duration time = left(side);
    return String.format(
        Locale.ROOT,
        "[%%clk %d:%02d:%02d]",
        time.toHours(),
        time.toMinutesPart(),
        time.toSecondsPart());
  }

  private ChessClock with(Side side, Duration time) {
    return side == Side.WHITE
        ? new ChessClock(time, black, increment)
        : new ChessClock(white, time, increment);
  }
}

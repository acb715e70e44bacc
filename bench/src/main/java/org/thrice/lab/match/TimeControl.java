package org.thrice.lab.match;

import java.math.BigDecimal;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/**
 * How much a player may think: a number of nodes for each move, or if that is 0, a clock.
 *
 * @param moves after how many moves the base time is added again; 0 for never
 */
public record TimeControl(int nodes, long baseMillis, long incrementMillis, int moves) {
  public static TimeControl ofNodes(int nodes) {
    return new TimeControl(nodes, 0, 0, 0);
  }

  boolean isClock() {
    return nodes == 0;
  }

  @Override
  public String toString() {
    if (!isClock()) {
      return nodes + " nodes";
    }
    return (moves > 0 ? moves + "/" : "") + seconds(baseMillis) + "+" + seconds(incrementMillis);
  }

  private static String seconds(long millis) {
    return BigDecimal.valueOf(millis, 3).stripTrailingZeros().toPlainString();
  }

  /** Reads {@code [MOVES/]SECONDS[+INCREMENT]}. */
  static final class ClockConverter implements ITypeConverter<TimeControl> {
    private static final String SECONDS = "(\\d{1,6}(?:\\.\\d{1,3})?)";
    private static final Pattern CLOCK =
        Pattern.compile("(?:(\\d{1,4})/)?" + SECONDS + "(?:\\+" + SECONDS + ")?");

    @Override
    public TimeControl convert(String text) {
      Matcher parts = CLOCK.matcher(text);
      if (!parts.matches() || millis(parts.group(2)) == 0) {
        throw new TypeConversionException("'" + text + "' is not a clock like 10+0.1 or 40/60");
      }
      return new TimeControl(
          0,
          millis(parts.group(2)),
          parts.group(3) == null ? 0 : millis(parts.group(3)),
          parts.group(1) == null ? 0 : Integer.parseInt(parts.group(1)));
    }

    private static long millis(String seconds) {
      return new BigDecimal(seconds).movePointRight(3).longValue();
    }
  }
}

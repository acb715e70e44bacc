package org.thrice.cli.terminal;

import java.util.List;

/**
 * Lines at the end of a terminal that are replaced as work goes on. Elsewhere only the last show.
 */
public final class LiveText {
  /** The cursor can't go back to lines that have left the screen. */
  private static final int MAX_LINES = 12;

  /** A line that wrapped would upset the count of lines to go back. */
  private static final String NO_WRAPPING = "\033[?7l";

  private static final String WRAPPING = "\033[?7h";

  private final Streams streams;
  private int shown;

  public LiveText(Streams streams) {
    this.streams = streams;
  }

  public void update(String text) {
    if (streams.liveOut()) {
      List<String> lines = text.lines().limit(MAX_LINES).toList();
      streams.print(erasure() + unwrapped(String.join("\n", lines) + "\n"));
      shown = lines.size();
    }
  }

  public void finish(String text) {
    streams.print(erasure() + text);
    shown = 0;
  }

  /** Has a terminal cut long lines off. */
  static String unwrapped(String text) {
    return NO_WRAPPING + text + WRAPPING;
  }

  private String erasure() {
    return shown == 0 ? "" : "\r\033[" + shown + "A\033[J";
  }
}

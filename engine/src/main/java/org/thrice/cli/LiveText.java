package org.thrice.cli;

import java.util.List;

/**
 * Lines at the end of a terminal that are replaced as work goes on. Elsewhere only the last show.
 */
final class LiveText {
  /** The cursor can't go back to lines that have left the screen. */
  private static final int MAX_LINES = 12;

  /** A line that wrapped would upset the count of lines to go back. */
  private static final String NO_WRAPPING = "\033[?7l";

  private static final String WRAPPING = "\033[?7h";

  private final Streams streams;
  private int shown;

  LiveText(Streams streams) {
    this.streams = streams;
  }

  void update(String text) {
    if (streams.liveOut()) {
      List<String> lines = text.lines().limit(MAX_LINES).toList();
      streams.print(erasure() + NO_WRAPPING + String.join("\n", lines) + "\n" + WRAPPING);
      shown = lines.size();
    }
  }

  void finish(String text) {
    streams.print(erasure() + text);
    shown = 0;
  }

  private String erasure() {
    return shown == 0 ? "" : "\r\033[" + shown + "A\033[J";
  }
}

package org.thrice.cli;

import org.thrice.cli.terminal.Streams;

/** Counts the positions of a test suite that have a known answer, and those that were solved. */
final class SuiteScore {
  private long asked;
  private long solved;

  void add(boolean isSolved) {
    asked++;
    solved += isSolved ? 1 : 0;
  }

  /** Beside JSON the count is a message, so that each line of the output is still a position. */
  void print(Streams streams, boolean json) {
    if (asked == 0) {
      return;
    }
    String count = solved + " of " + asked + " solved";
    if (json) {
      streams.note(count);
    } else {
      streams.print(streams.style().bold(count) + "\n");
    }
  }
}

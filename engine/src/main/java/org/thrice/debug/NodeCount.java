package org.thrice.debug;

import java.time.Duration;

/** The totals of a perft or a bench. */
public record NodeCount(long nodes, Duration elapsed) {
  /** Returns the line that testing tools, such as OpenBench, look for. */
  public String summary() {
    return nodes + " nodes " + (long) (nodes * 1e9 / Math.max(1, elapsed.toNanos())) + " nps";
  }
}

package org.thrice.lab.job;

import java.io.PrintWriter;
import java.util.Locale;
import java.util.function.Supplier;

/** A line of progress every few seconds, which reads well on a terminal and in a log. */
public final class Progress {
  private static final long INTERVAL_NANOS = 5_000_000_000L;

  private final PrintWriter out;
  private final String unit;
  private final long total;
  private final long doneBefore;
  private final long startNanos = System.nanoTime();
  private long lastNanos = startNanos;
  private long done;

  public Progress(PrintWriter out, String unit, long doneBefore, long total) {
    this.out = out;
    this.unit = unit;
    this.total = total;
    this.doneBefore = doneBefore;
    done = doneBefore;
  }

  public synchronized void step(Supplier<String> details) {
    done++;
    long now = System.nanoTime();
    if (now - lastNanos >= INTERVAL_NANOS || done == total) {
      lastNanos = now;
      double perSecond = (done - doneBefore) * 1e9 / (now - startNanos);
      double minutesLeft = (total - done) / perSecond / 60;
      out.printf(
          Locale.ROOT,
          "%d/%d %s, %.1f/s, %.0f min left; %s%n",
          done,
          total,
          unit,
          perSecond,
          minutesLeft,
          details.get());
    }
  }
}

package org.thrice.cli.terminal;

import java.time.Duration;
import java.util.function.LongSupplier;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;

/**
 * The progress of long work, on standard error. On a terminal it is a bar that makes way for other
 * text. Any thread may use it.
 */
public final class Progress implements AutoCloseable {
  private static final int WIDTH = 78;
  private static final int REDRAW_MILLIS = 200;
  private static final int LOG_MILLIS = 5_000;
  private static final String ERASE_LINE = "\r\033[K";

  private final Streams streams;
  private final @Nullable ProgressBar bar;
  private volatile String details = "";
  private boolean closed;

  private Progress(Streams streams, @Nullable ProgressBarBuilder builder) {
    this.streams = streams;
    bar =
        builder == null
            ? null
            : builder.setConsumer(new DelegatingProgressBarConsumer(this::draw, WIDTH)).build();
  }

  /**
   * Shows nothing but on a terminal, for work whose results show that it goes on.
   *
   * @param total is asked on another thread, since counting may take a while; -1 if it is unknown
   */
  public static Progress onTerminal(Streams streams, String task, String unit, LongSupplier total) {
    Progress progress = new Progress(streams, streams.liveErr() ? bar(streams, task, unit) : null);
    ProgressBar bar = progress.bar;
    if (bar != null) {
      Thread counter = new Thread(() -> bar.maxHint(total.getAsLong()), "thrice-counter");
      counter.setDaemon(true);
      counter.start();
    }
    return progress;
  }

  /** Off a terminal it writes a line every few seconds, for silent work that may be resumed. */
  public static Progress logged(Streams streams, String task, String unit, long done, long total) {
    return new Progress(
        streams, bar(streams, task, unit).setInitialMax(total).startsFrom(done, Duration.ZERO));
  }

  public void step() {
    if (bar != null) {
      bar.step();
    }
  }

  /** Also shows how things stand, such as a match's score. */
  public void step(String newDetails) {
    details = "  " + newDetails;
    step();
  }

  /** Writes a result to standard output. */
  public synchronized void print(String result) {
    streams.print(isLive() && streams.liveOut() ? ERASE_LINE + result : result);
  }

  /** Writes a message to standard error. */
  public synchronized void note(String message) {
    streams.printAside(isLive() ? ERASE_LINE : "");
    streams.note(message);
  }

  @Override
  public void close() {
    if (isLive()) {
      erase();
    }
    if (bar != null) {
      bar.close();
    }
  }

  private boolean isLive() {
    return bar != null && streams.liveErr();
  }

  /** The launcher relays standard error, so an erasure sent that way might hit the next prompt. */
  private synchronized void erase() {
    closed = true;
    if (streams.liveOut()) {
      streams.print(ERASE_LINE);
    } else {
      streams.printAside(ERASE_LINE);
    }
  }

  private synchronized void draw(String rendered) {
    String line = rendered.stripTrailing() + details;
    if (!closed) {
      streams.printAside(
          streams.liveErr() ? ERASE_LINE + LiveText.unwrapped(line) + "\r" : line + "\n");
    }
  }

  private static ProgressBarBuilder bar(Streams streams, String task, String unit) {
    return new ProgressBarBuilder()
        .setTaskName(task)
        .setUnit(" " + unit, 1)
        .setStyle(ProgressBarStyle.ASCII)
        .setUpdateIntervalMillis(streams.liveErr() ? REDRAW_MILLIS : LOG_MILLIS);
  }
}

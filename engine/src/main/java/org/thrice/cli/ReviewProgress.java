package org.thrice.cli;

import java.util.function.LongSupplier;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;

/**
 * A bar that counts moves on standard error, if that is a terminal, and makes way for other text.
 */
final class ReviewProgress implements AutoCloseable {
  private static final int WIDTH = 78;
  private static final int UPDATE_MILLIS = 200;
  private static final String ERASE_LINE = "\r\033[K";

  private final Streams streams;
  private final @Nullable ProgressBar bar;
  private boolean closed;

  /** Asks for the total on another thread, since counting a large database takes a while. */
  ReviewProgress(Streams streams, LongSupplier totalOrUnknown) {
    this.streams = streams;
    bar = streams.liveErr() ? startBar(totalOrUnknown) : null;
  }

  void step() {
    if (bar != null) {
      bar.step();
    }
  }

  synchronized void print(String result) {
    streams.print(bar != null && streams.liveOut() ? ERASE_LINE + result : result);
  }

  synchronized void note(String message) {
    streams.printAside(bar != null ? ERASE_LINE : "");
    streams.note(message);
  }

  @Override
  public void close() {
    if (bar != null) {
      erase();
      bar.close();
    }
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

  private synchronized void draw(String line) {
    if (!closed) {
      streams.printAside(ERASE_LINE + line + "\r");
    }
  }

  private ProgressBar startBar(LongSupplier totalOrUnknown) {
    ProgressBar started =
        new ProgressBarBuilder()
            .setTaskName("Reviewing")
            .setUnit(" moves", 1)
            .setStyle(ProgressBarStyle.ASCII)
            .setUpdateIntervalMillis(UPDATE_MILLIS)
            .setConsumer(new DelegatingProgressBarConsumer(this::draw, WIDTH))
            .build();
    Thread counter =
        new Thread(() -> started.maxHint(totalOrUnknown.getAsLong()), "thrice-counter");
    counter.setDaemon(true);
    counter.start();
    return started;
  }
}

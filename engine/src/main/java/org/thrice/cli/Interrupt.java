package org.thrice.cli;

import org.jline.utils.Signals;
import org.jspecify.annotations.Nullable;
import org.thrice.Signal;

/** While it is open, Ctrl-C stops a signal. A second Ctrl-C ends the process as usual. */
final class Interrupt implements AutoCloseable {
  private static final int KILLED_BY_INTERRUPT = 130;

  final Signal signal = new Signal();
  private final @Nullable Object previous = Signals.register("INT", this::onInterrupt);

  @Override
  public void close() {
    Signals.unregister("INT", previous);
  }

  private void onInterrupt() {
    if (signal.isStopped()) {
      System.exit(KILLED_BY_INTERRUPT);
    }
    signal.stop();
  }
}

package org.thrice;

import org.jspecify.annotations.Nullable;
import org.thrice.search.Control;

/**
 * Lets another thread stop a search, which then returns the best that it has found. A signal may be
 * stopped before the search begins, and stays stopped. Interrupting the searching thread also stops
 * a search.
 */
public final class Signal {
  private volatile boolean stopped;
  private boolean pondering;
  private @Nullable Control control;

  /** Makes a signal that has not been stopped. */
  public Signal() {}

  /** Returns a signal for thinking on the opponent's time: no time limit applies until the hit. */
  public static Signal pondering() {
    Signal signal = new Signal();
    signal.pondering = true;
    return signal;
  }

  /** Asks the search to return. */
  public void stop() {
    stopped = true;
  }

  /** Tells whether {@link #stop} has been called. */
  public boolean isStopped() {
    return stopped;
  }

  /** Says that the opponent played the expected move, so that the engine's clock now runs. */
  public synchronized void ponderHit() {
    pondering = false;
    if (control != null) {
      control.startClock();
    }
  }

  /** Starts the time of a search on the calling thread. */
  synchronized Control start() {
    Thread searching = Thread.currentThread();
    control = new Control(pondering, () -> stopped || searching.isInterrupted());
    return control;
  }
}

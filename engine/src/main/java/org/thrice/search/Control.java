package org.thrice.search;

import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BooleanSupplier;

/** What the threads of one search share with each other and with whoever may stop them. */
public final class Control {
  private final long startNanos = System.nanoTime();
  private final AtomicLong nodes = new AtomicLong();
  private final BooleanSupplier cancelled;
  private volatile long clockStartNanos = startNanos;
  private volatile boolean pondering;
  private volatile boolean stopped;

  /** Starts the search's time. While it is {@code pondering}, no time limit applies. */
  public Control(boolean pondering) {
    this(pondering, () -> false);
  }

  /** Also stops when {@code cancelled} says so; it is asked often, from every thread. */
  public Control(boolean pondering, BooleanSupplier cancelled) {
    this.pondering = pondering;
    this.cancelled = cancelled;
  }

  public void stop() {
    stopped = true;
  }

  public boolean isStopped() {
    return stopped || cancelled.getAsBoolean();
  }

  /** Ends pondering: from now on the engine's own clock runs. */
  public void startClock() {
    if (pondering) {
      clockStartNanos = System.nanoTime();
      pondering = false;
    }
  }

  boolean isPondering() {
    return pondering;
  }

  long elapsedNanos() {
    return System.nanoTime() - startNanos;
  }

  /** Time spent pondering counts towards the target, but only our own clock towards the limit. */
  public boolean isOutOfTime(TimePlan plan, long targetNanos) {
    if (pondering) {
      return false;
    }
    long now = System.nanoTime();
    return now - clockStartNanos >= plan.limitNanos() || now - startNanos >= targetNanos;
  }

  long addNodes(long count) {
    return nodes.addAndGet(count);
  }
}

package org.thrice.solve;

import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BooleanSupplier;

/** Counts the nodes of all threads that work on a problem, and says when they must return. */
public final class NodeBudget {
  private final long maxNodes;
  private final BooleanSupplier cancelled;
  private final AtomicLong nodes = new AtomicLong();
  private volatile boolean usedUp;

  /** Allows {@code maxNodes}, or fewer if {@code cancelled} says so; it is asked now and then. */
  public NodeBudget(long maxNodes, BooleanSupplier cancelled) {
    this.maxNodes = maxNodes;
    this.cancelled = cancelled;
  }

  public long nodes() {
    return nodes.get();
  }

  void spend(long count) {
    if (nodes.addAndGet(count) >= maxNodes || cancelled.getAsBoolean()) {
      usedUp = true;
    }
  }

  boolean isUsedUp() {
    return usedUp;
  }
}

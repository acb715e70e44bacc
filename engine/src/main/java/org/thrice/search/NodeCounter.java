package org.thrice.search;

/** Counts one thread's nodes, and now and then looks whether it has to stop. */
final class NodeCounter {
  private static final int POLL_INTERVAL = 128;

  /** Limits wait this long for the first iteration, so that even "nodes 1" gets a sane move. */
  private static final int GRACE_NODES = 1024;

  private Control control = new Control(false);
  private Request request = Request.toDepth(1);
  private long deadlineNanos;
  private long nodes;
  private long published;
  private long nextPoll;
  private boolean hasResult;
  private boolean spent;

  void start(Control control, Request request) {
    this.control = control;
    this.request = request;
    deadlineNanos = Long.MAX_VALUE;
    nodes = 0;
    published = 0;
    nextPoll = 1;
    hasResult = false;
    spent = false;
  }

  void countNode() {
    if (++nodes >= nextPoll) {
      poll();
    }
  }

  long nodes() {
    return nodes;
  }

  boolean isSpent() {
    return spent;
  }

  void noteResult() {
    hasResult = true;
    poll();
  }

  /** Stops the search once it has run this long and is no longer pondering. */
  void setDeadline(long nanos) {
    deadlineNanos = nanos;
  }

  /** Adds this thread's latest nodes to the shared count, and returns that. */
  long publish() {
    long total = control.addNodes(nodes - published);
    published = nodes;
    return total;
  }

  private void poll() {
    long left = request.nodes() - publish();
    nextPoll = nodes + Math.max(1, Math.min(POLL_INTERVAL, left));
    if (hasResult || nodes >= GRACE_NODES) {
      spent |=
          left <= 0 || control.isStopped() || control.isOutOfTime(request.time(), deadlineNanos);
    }
  }
}

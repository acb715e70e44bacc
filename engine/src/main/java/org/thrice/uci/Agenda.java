package org.thrice.uci;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/** The commands that wait for the worker's thread. They are carried out in the order they came. */
final class Agenda {
  /** At the end, a job that has taken this long is not waited for. */
  private static final int PATIENCE_SECONDS = 20;

  /** The jobs that take long enough to be stopped. */
  enum Kind {
    WARM_UP,
    SEARCH,
    /** A perft or bench of seconds, which a script wants even if its next line is "quit". */
    BRIEF_COUNT,
    LONG_COUNT
  }

  private static final class Entry {
    final Kind kind;
    final Runnable stop;

    /** Not the job's signal: a search that has stopped itself may still hold its move back. */
    volatile boolean toldToStop;

    Entry(Kind kind, Runnable stop) {
      this.kind = kind;
      this.stop = stop;
    }
  }

  private final Connection client;
  private final Set<Entry> unfinished = ConcurrentHashMap.newKeySet();
  private final ThreadPoolExecutor queue =
      new ThreadPoolExecutor(
          1, 1, 0, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), Agenda::daemon);

  Agenda(Connection client) {
    this.client = client;
  }

  void add(Runnable job) {
    queue.execute(() -> client.attempt(job));
  }

  /**
   * Adds a job that {@code stop} brings to an end. It counts as over before the lines that it
   * returns go out, as the client may react to them at once.
   */
  void add(Kind kind, Runnable stop, Supplier<List<String>> job) {
    Entry entry = new Entry(kind, stop);
    unfinished.add(entry);
    add(
        () -> {
          List<String> closing;
          try {
            closing = job.get();
          } finally {
            unfinished.remove(entry);
          }
          client.send(closing);
        });
  }

  /** Tells whether a job added now might have to wait for as long as the client lets it. */
  boolean isBlocked() {
    for (Entry entry : unfinished) {
      boolean openEnded = entry.kind == Kind.SEARCH || entry.kind == Kind.LONG_COUNT;
      if (openEnded && !entry.toldToStop) {
        return true;
      }
    }
    return false;
  }

  void stop(Kind first, Kind... others) {
    Set<Kind> kinds = EnumSet.of(first, others);
    for (Entry entry : unfinished) {
      if (kinds.contains(entry.kind)) {
        entry.toldToStop = true;
        entry.stop.run();
      }
    }
  }

  /** Waits until the jobs are done, or one of them is stuck. */
  void finish() throws InterruptedException {
    queue.shutdown();
    long done;
    do {
      done = queue.getCompletedTaskCount();
    } while (!queue.awaitTermination(PATIENCE_SECONDS, TimeUnit.SECONDS)
        && queue.getCompletedTaskCount() > done);
  }

  static Thread daemon(Runnable work) {
    Thread thread = new Thread(work, "thrice-uci");
    thread.setDaemon(true);
    return thread;
  }
}

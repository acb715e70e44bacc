package org.thrice.uci;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/** Runs jobs on the engine thread, one at a time and in the order in which they came. */
final class JobQueue {
  /** At the end of a session, a job that takes longer than this is taken to be stuck. */
  private static final int TIMEOUT_SECONDS = 20;

  /** The jobs that take long enough to be stopped. */
  enum Kind {
    /** Fills the time until there is other work, which stops it. */
    IDLE,
    WARM_UP,
    SEARCH,
    /** A perft or bench of seconds, which a script wants even if its next line is "quit". */
    SHORT_BENCHMARK,
    LONG_BENCHMARK
  }

  private static final class StoppableJob {
    final Kind kind;
    final Runnable stop;

    /** Not the job's signal: a search that has stopped itself may still hold its move back. */
    volatile boolean stopRequested;

    StoppableJob(Kind kind, Runnable stop) {
      this.kind = kind;
      this.stop = stop;
    }
  }

  private final Connection client;
  private final Set<StoppableJob> unfinished = ConcurrentHashMap.newKeySet();
  private final ThreadPoolExecutor executor =
      new ThreadPoolExecutor(
          1, 1, 0, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), JobQueue::engineThread);

  /** The last job that the client asked for. */
  private CompletableFuture<?> last = CompletableFuture.allOf();

  JobQueue(Connection client) {
    this.client = client;
  }

  void add(Runnable job) {
    stop(Kind.IDLE);
    last = CompletableFuture.runAsync(() -> client.runReportingErrors(job), executor);
  }

  /**
   * Adds a job that {@code stop} brings to an end. It counts as over before the lines that it
   * returns go out, as the client may react to them at once.
   */
  void add(Kind kind, Runnable stop, Supplier<List<String>> work) {
    StoppableJob job = new StoppableJob(kind, stop);
    unfinished.add(job);
    Runnable run =
        () -> {
          List<String> answer;
          try {
            answer = work.get();
          } finally {
            unfinished.remove(job);
          }
          client.send(answer);
        };
    if (kind == Kind.IDLE) {
      executor.execute(() -> client.runReportingErrors(run));
    } else {
      add(run);
    }
  }

  /** Tells whether a job added now might have to wait until the client sends "stop". */
  boolean isBlocked() {
    for (StoppableJob job : unfinished) {
      boolean openEnded = job.kind == Kind.SEARCH || job.kind == Kind.LONG_BENCHMARK;
      if (openEnded && !job.stopRequested) {
        return true;
      }
    }
    return false;
  }

  void stop(Kind first, Kind... others) {
    Set<Kind> kinds = EnumSet.of(first, others);
    for (StoppableJob job : unfinished) {
      if (kinds.contains(job.kind)) {
        job.stopRequested = true;
        job.stop.run();
      }
    }
  }

  /** Stops all that could take more than seconds. */
  void stopLongJobs() {
    stop(Kind.IDLE, Kind.WARM_UP, Kind.SEARCH, Kind.LONG_BENCHMARK);
  }

  /** Waits until the client's jobs are done, however long they take. */
  void await() {
    last.join();
  }

  /** Stops the long jobs, and waits until the others are done or one of them is stuck. */
  void shutDown() {
    stopLongJobs();
    executor.shutdown();
    long done;
    do {
      done = executor.getCompletedTaskCount();
    } while (!finishesInTime() && executor.getCompletedTaskCount() > done);
  }

  private boolean finishesInTime() {
    return last.thenApply(done -> true)
        .completeOnTimeout(false, TIMEOUT_SECONDS, TimeUnit.SECONDS)
        .join();
  }

  private static Thread engineThread(Runnable work) {
    Thread thread = new Thread(work, "thrice-uci-engine");
    thread.setDaemon(true);
    return thread;
  }
}

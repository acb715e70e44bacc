package org.thrice.cli;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Supplier;

/**
 * Runs jobs on several threads, and their last steps on the caller's, in the order of submission.
 * Only a few are under way at a time, so memory doesn't grow with their number.
 */
final class InOrder implements AutoCloseable {
  /** With this many, a long job at the head of the queue seldom leaves a thread idle. */
  private static final int JOBS_PER_THREAD = 3;

  private final ExecutorService workers;
  private final Deque<CompletableFuture<Runnable>> underWay = new ArrayDeque<>();
  private final int capacity;

  InOrder(int threads) {
    workers = Executors.newFixedThreadPool(threads, InOrder::workerThread);
    capacity = JOBS_PER_THREAD * threads;
  }

  /** Starts a job that returns its last step. */
  void submit(Supplier<Runnable> job) {
    add(CompletableFuture.supplyAsync(job, workers));
  }

  /** Takes a step after those of all jobs so far. */
  void then(Runnable step) {
    add(CompletableFuture.completedFuture(step));
  }

  void finish() {
    while (!underWay.isEmpty()) {
      finishOldest();
    }
  }

  /** Interrupts the jobs that are left. */
  @Override
  public void close() {
    workers.shutdownNow();
  }

  private void add(CompletableFuture<Runnable> job) {
    underWay.add(job);
    while (!underWay.isEmpty() && (underWay.size() >= capacity || underWay.element().isDone())) {
      finishOldest();
    }
  }

  private void finishOldest() {
    try {
      underWay.remove().join().run();
    } catch (CompletionException e) {
      if (e.getCause() instanceof Error error) {
        throw error;
      }
      throw e.getCause() instanceof RuntimeException cause ? cause : e;
    }
  }

  static Thread workerThread(Runnable work) {
    Thread thread = new Thread(work, "thrice-worker");
    thread.setDaemon(true);
    return thread;
  }
}

package org.thrice.lab.job;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletionService;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;

/** A fixed number of threads that run one task each, side by side. */
public final class Workers implements AutoCloseable {
  /** The work of one thread. */
  public interface Task {
    void run(int worker) throws IOException, InterruptedException;
  }

  private final int count;
  private final ExecutorService threads;

  public Workers(int count) {
    this.count = count;
    threads = Executors.newFixedThreadPool(count);
  }

  public static int cores() {
    return Runtime.getRuntime().availableProcessors();
  }

  public int count() {
    return count;
  }

  /** Returns where a worker's share of so many items starts. */
  public int shareStart(int items, int worker) {
    return (int) ((long) items * worker / count);
  }

  /** Deals out the numbers below a count, in order, to whichever thread asks for the next. */
  public static Iterable<Integer> queue(int count) {
    AtomicInteger next = new AtomicInteger();
    return () -> IntStream.generate(next::getAndIncrement).takeWhile(i -> i < count).iterator();
  }

  /** Returns when all are done, or throws as soon as one fails. */
  public void run(Task task) throws InterruptedException {
    CompletionService<Integer> finished = new ExecutorCompletionService<>(threads);
    for (int i = 0; i < count; i++) {
      int worker = i;
      var unused =
          finished.submit(
              () -> {
                task.run(worker);
                return worker;
              });
    }
    try {
      for (int i = 0; i < count; i++) {
        finished.take().get();
      }
    } catch (ExecutionException e) {
      if (e.getCause() instanceof IOException cause) {
        throw new UncheckedIOException(cause);
      }
      throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e);
    }
  }

  /** As {@link #run}, for a caller that may throw no checked exception. */
  public void runUninterrupted(Task task) {
    try {
      run(task);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException("interrupted");
    }
  }

  @Override
  public void close() {
    threads.shutdownNow();
  }
}

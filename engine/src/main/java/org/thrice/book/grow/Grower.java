package org.thrice.book.grow;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.CompletionService;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.thrice.Signal;

/**
 * Grows a book. The calling thread alone plans and saves, and each {@link Analyst} searches on a
 * thread of its own. Every job is saved as it ends, so a killed run loses only those under way.
 */
public final class Grower implements AutoCloseable {
  private final BookStore store;
  private final Aim aim;
  private final Effort effort;
  private final Planner planner;
  private final ExecutorService threads;
  private final CompletionService<Done> finished;
  private final List<Analyst> analysts = new ArrayList<>();
  private final Queue<Analyst> idle = new ArrayDeque<>();
  private final Queue<Job> planned = new ArrayDeque<>();
  private final Map<Long, Job> running = new HashMap<>();

  private record Done(Job job, Analyst analyst, List<Finding> findings) {}

  public Grower(BookStore store, Aim aim, Effort effort) {
    this.store = store;
    this.aim = aim;
    this.effort = effort;
    planner = new Planner(store.graph, aim);
    while (analysts.size() < effort.threads()) {
      analysts.add(new Analyst(effort));
    }
    idle.addAll(analysts);
    threads = Executors.newFixedThreadPool(effort.threads());
    finished = new ExecutorCompletionService<>(threads);
  }

  /** Works until the book has its size, nothing is left to analyse, or the signal is stopped. */
  public void grow(Signal signal, Runnable onNewPosition)
      throws IOException, InterruptedException, ExecutionException {
    for (startJobs(signal); !running.isEmpty(); startJobs(signal)) {
      Done done = finished.take().get();
      if (signal.isStopped()) {
        return;
      }
      store.save(done.job().node(), done.findings());
      running.remove(done.job().node().key());
      idle.add(done.analyst());
      if (done.job().isNew()) {
        onNewPosition.run();
      }
    }
  }

  @Override
  public void close() {
    // An interrupt stops a search, and an engine waits for that as it closes.
    threads.shutdownNow();
    analysts.forEach(Analyst::close);
  }

  private void startJobs(Signal signal) {
    while (!idle.isEmpty() && hasJob()) {
      Job job = planned.remove();
      Analyst analyst = idle.remove();
      running.put(job.node().key(), job);
      finished.submit(() -> new Done(job, analyst, analyst.analyse(job, signal)));
    }
  }

  private boolean hasJob() {
    if (planned.isEmpty()) {
      int entering = (int) running.values().stream().filter(Job::isNew).count();
      int batch = effort.batch(store.size());
      int room = Math.min(batch, aim.positions() - store.size() - entering);
      planned.addAll(planner.plan(running.keySet(), room));
    }
    return !planned.isEmpty();
  }
}

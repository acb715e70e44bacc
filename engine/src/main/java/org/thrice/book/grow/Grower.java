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
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.function.IntConsumer;
import org.thrice.Signal;

/**
 * Grows a book. The calling thread alone plans and saves, and each {@link Analyst} searches on a
 * thread of its own. Every job is saved as it ends, so a killed run loses only those under way.
 */
public final class Grower implements AutoCloseable {
  /** How soon a stopped signal is noticed. */
  private static final int POLL_MILLIS = 100;

  private final BookStore store;
  private final Graph graph;
  private final Target target;
  private final Budget budget;
  private final Planner planner;
  private final ExecutorService threads;
  private final CompletionService<Done> finished;
  private final List<Analyst> analysts = new ArrayList<>();
  private final Queue<Analyst> idle = new ArrayDeque<>();
  private final Queue<Job> planned = new ArrayDeque<>();
  private final Map<Long, Job> running = new HashMap<>();

  private record Done(Job job, Analyst analyst, List<ScoredMove> results) {}

  /** Takes the graph that was loaded from the store, and keeps the two alike. */
  public Grower(BookStore store, Graph graph, Target target, Budget budget) {
    this.store = store;
    this.graph = graph;
    this.target = target;
    this.budget = budget;
    planner = new Planner(graph, target, budget);
    while (analysts.size() < budget.threads()) {
      analysts.add(new Analyst(budget));
    }
    idle.addAll(analysts);
    threads = Executors.newFixedThreadPool(budget.threads());
    finished = new ExecutorCompletionService<>(threads);
  }

  /**
   * Works until no job is left or the signal is stopped, and tells whether there was any.
   *
   * @param onProofJob is told how many have ended, with a proof or without
   */
  public boolean grow(Signal signal, Runnable onNewPosition, IntConsumer onProofJob)
      throws IOException, InterruptedException, ExecutionException {
    startJobs();
    boolean hadWork = !running.isEmpty();
    int proofJobs = 0;
    while (!running.isEmpty() && !signal.isStopped()) {
      Future<Done> next = finished.poll(POLL_MILLIS, TimeUnit.MILLISECONDS);
      if (next != null) {
        Done done = next.get();
        save(done.job(), done.results());
        if (done.job().isNew()) {
          onNewPosition.run();
        } else if (done.job().isProof()) {
          onProofJob.accept(++proofJobs);
        }
        running.remove(done.job().node().key());
        idle.add(done.analyst());
        startJobs();
      }
    }
    return hadWork;
  }

  @Override
  public void close() {
    // An interrupt stops a search, and an engine waits for that as it closes.
    threads.shutdownNow();
    analysts.forEach(Analyst::close);
  }

  private void save(Job job, List<ScoredMove> results) throws IOException {
    Node node = job.node();
    results.forEach(node::add);
    if (job.isNew()) {
      node.searchNodes = results.get(0).nodes();
      graph.add(node);
    } else if (job.isProof()) {
      node.proofNodes = budget.proofNodes();
    }
    store.save(node);
  }

  private void startJobs() {
    while (!idle.isEmpty() && hasJob()) {
      Job job = planned.remove();
      Analyst analyst = idle.remove();
      running.put(job.node().key(), job);
      finished.submit(() -> new Done(job, analyst, analyst.analyse(job)));
    }
  }

  private boolean hasJob() {
    if (planned.isEmpty()) {
      int entering = (int) running.values().stream().filter(Job::isNew).count();
      int batch = budget.batch(graph.size());
      int room = Math.min(batch, target.positions() - graph.size() - entering);
      planned.addAll(planner.plan(running.keySet(), room));
    }
    return !planned.isEmpty();
  }
}

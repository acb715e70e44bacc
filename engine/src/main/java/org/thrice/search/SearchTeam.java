package org.thrice.search;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.thrice.board.Board;
import org.thrice.board.Ending;
import org.thrice.board.MoveGenerator;
import org.thrice.eval.Evaluator;

/**
 * The way into the search. Its threads all search the same position and share nothing but the
 * table, through which they help each other (Lazy SMP). It does one thing at a time.
 */
public final class SearchTeam {
  public static final int MAX_THREADS = 1024;
  private final Parameters parameters;
  private final Executor helperThreads;
  private final TranspositionTable table;
  private final List<Searcher> searchers = new ArrayList<>();
  private Supplier<Evaluator> evaluators;
  private int threads = 1;
  private boolean used;

  /** Makes a team of one, who searches on the caller's thread. */
  public SearchTeam(Supplier<Evaluator> evaluators, Parameters parameters, int megabytes) {
    this(evaluators, parameters, megabytes, Runnable::run);
  }

  /** Makes a team that can {@linkplain #setThreads grow}. */
  public SearchTeam(
      Supplier<Evaluator> evaluators,
      Parameters parameters,
      int megabytes,
      Executor helperThreads) {
    this.evaluators = evaluators;
    this.parameters = parameters;
    this.helperThreads = helperThreads;
    table = new TranspositionTable(megabytes);
  }

  public int threads() {
    return threads;
  }

  public void setThreads(int threads) {
    this.threads = threads;
    searchers.subList(Math.min(threads, searchers.size()), searchers.size()).clear();
  }

  /** Changes the evaluation, and forgets what was learnt with the old one. */
  public void setEvaluators(Supplier<Evaluator> evaluators) {
    this.evaluators = evaluators;
    searchers.clear();
    forget();
  }

  public int tableMegabytes() {
    return table.megabytes();
  }

  /** Changes the table's size. An {@link OutOfMemoryError} leaves the table as it was. */
  public void setTableMegabytes(int megabytes) {
    if (megabytes != table.megabytes()) {
      table.resize(megabytes);
    }
  }

  /** Makes the next search go as a new team's would. */
  public void forget() {
    if (used) {
      table.clear();
      searchers.forEach(Searcher::forget);
    }
    used = false;
  }

  /** Allocates now what the first search would have to. */
  public void staff(Board position) {
    while (searchers.size() < threads) {
      searchers.add(new Searcher(position, evaluators.get(), table, parameters));
    }
  }

  /** Searches with no listener and no way to stop early. */
  public Report search(Board position, Request request) {
    return run(position, request, new Control(false), searcher -> {});
  }

  /** Searches, and tells the listener of each step but the last, which is returned. */
  public Report search(
      Board position, Request request, Control control, Consumer<Report> listener) {
    return run(position, request, control, searcher -> listener.accept(searcher.report()));
  }

  private Report run(Board position, Request request, Control control, Consumer<Searcher> news) {
    if (MoveGenerator.legalMoves(position).length == 0) {
      return finishedGame(position);
    }
    staff(position);
    used = true;
    table.startSearch();
    Searcher leader = searchers.get(0);
    List<CompletableFuture<Void>> helpers = new ArrayList<>();
    try {
      for (Searcher helper : searchers.subList(1, searchers.size())) {
        helper.prepare(position, request, control);
        helpers.add(CompletableFuture.runAsync(helper::assist, helperThreads));
      }
      leader.prepare(position, request, control);
      leader.lead(request, news);
    } catch (RuntimeException | Error e) {
      // It may have been cut off in the middle of an update, so the next search gets a new one.
      searchers.remove(leader);
      throw e;
    } finally {
      control.stop();
      // A helper that failed only helped less; the leader's result stands.
      helpers.forEach(helper -> helper.exceptionally(failure -> null).join());
    }
    return leader.report();
  }

  private static Report finishedGame(Board position) {
    int score = Scores.DRAW;
    if (Ending.of(position).isDecisive()) {
      score = Ending.winner(position) == position.sideToMove() ? Scores.MATE : -Scores.MATE;
    }
    return new Report(List.of(new Variation(List.of(), score, Bound.EXACT, 0, 0)), 0, 0, 0);
  }
}

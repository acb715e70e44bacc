package org.thrice.search;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.thrice.board.Board;
import org.thrice.board.Ending;
import org.thrice.board.MoveGenerator;
import org.thrice.eval.Evaluator;

/**
 * The way into the search. Its threads all search the same position and share nothing but the
 * transposition table (TT), through which they help each other (Lazy SMP). It does one thing at a
 * time.
 */
public final class ThreadPool {
  public static final int MAX_THREADS = 1024;
  private final Parameters parameters;
  private final Executor helperThreads;
  private final TranspositionTable tt;
  private final List<SearchThread> searchThreads = new ArrayList<>();
  private Supplier<Evaluator> evaluators;
  private int threads = 1;
  private boolean used;

  /** Makes a pool of one thread, which searches on the caller's thread. */
  public ThreadPool(Supplier<Evaluator> evaluators, Parameters parameters, int megabytes) {
    this(evaluators, parameters, megabytes, Runnable::run);
  }

  /** Makes a pool that can {@linkplain #setThreads grow}. */
  public ThreadPool(
      Supplier<Evaluator> evaluators,
      Parameters parameters,
      int megabytes,
      Executor helperThreads) {
    this.evaluators = evaluators;
    this.parameters = parameters;
    this.helperThreads = helperThreads;
    tt = new TranspositionTable(megabytes);
  }

  public int threads() {
    return threads;
  }

  /** More threads than processors would only take time from the one that watches the clock. */
  public static int usable(int wanted) {
    return Math.min(wanted, Runtime.getRuntime().availableProcessors());
  }

  public void setThreads(int wanted) {
    threads = usable(wanted);
    searchThreads.subList(Math.min(threads, searchThreads.size()), searchThreads.size()).clear();
  }

  /** Changes the evaluation, and forgets what was learnt with the old one. */
  public void setEvaluators(Supplier<Evaluator> evaluators) {
    this.evaluators = evaluators;
    searchThreads.clear();
    clear();
  }

  public int tableMegabytes() {
    return tt.megabytes();
  }

  /** Changes the table's size. An {@link OutOfMemoryError} leaves the table as it was. */
  public void setTableMegabytes(int megabytes) {
    if (megabytes != tt.megabytes()) {
      tt.resize(megabytes);
    }
  }

  /** Makes the next search go as a new pool's would. */
  public void clear() {
    if (used) {
      tt.clear();
      searchThreads.forEach(SearchThread::clear);
    }
    used = false;
  }

  /** Allocates now what the first search would have to. */
  public void allocate(Board position) {
    while (searchThreads.size() < threads) {
      searchThreads.add(new SearchThread(position, evaluators.get(), tt, parameters));
    }
  }

  /** Searches with no listener and no way to stop early. */
  public Report search(Board position, Request request) {
    return run(position, request, new Control(false), source -> {});
  }

  /** Searches, and tells the listener of each step but the last, which is returned. */
  public Report search(
      Board position, Request request, Control control, Consumer<Report> listener) {
    return run(position, request, control, source -> listener.accept(source.report()));
  }

  private Report run(
      Board position, Request request, Control control, Consumer<SearchThread> news) {
    if (MoveGenerator.legalMoves(position).length == 0) {
      return finishedGame(position);
    }
    allocate(position);
    used = true;
    tt.startSearch();
    SearchThread main = searchThreads.get(0);
    Map<SearchThread, CompletableFuture<Optional<Variation>>> helpers = new LinkedHashMap<>();
    List<Variation> helpersLines = new ArrayList<>();
    try {
      for (SearchThread helper : searchThreads.subList(1, searchThreads.size())) {
        helper.prepare(position, request, control);
        helpers.put(helper, CompletableFuture.supplyAsync(helper::searchAsHelper, helperThreads));
      }
      main.prepare(position, request, control);
      main.searchAsMain(request, news);
    } catch (RuntimeException | Error e) {
      // It may have been cut off in the middle of an update, so the next search gets a new one.
      searchThreads.remove(main);
      throw e;
    } finally {
      control.stop();
      helpers.forEach((helper, line) -> await(helper, line).ifPresent(helpersLines::add));
    }
    return helpersLines.isEmpty() || request.lines() > 1 || request.depth() < Request.MAX_DEPTH
        ? main.report()
        : vote(main, helpersLines.stream());
  }

  /** A helper that failed only helped less, and is replaced; the others' results stand. */
  private Optional<Variation> await(
      SearchThread helper, CompletableFuture<Optional<Variation>> line) {
    try {
      return line.join();
    } catch (CompletionException e) {
      searchThreads.remove(helper);
      return Optional.empty();
    }
  }

  private static Report vote(SearchThread main, Stream<Variation> helpersLines) {
    List<Variation> lines = Stream.concat(Stream.of(main.report().best()), helpersLines).toList();
    return main.report(List.of(Voting.winner(lines)));
  }

  private static Report finishedGame(Board position) {
    int score = Scores.DRAW;
    if (Ending.of(position).isDecisive()) {
      score = Ending.winner(position) == position.sideToMove() ? Scores.MATE : -Scores.MATE;
    }
    return new Report(List.of(new Variation(List.of(), score, Bound.EXACT, 0, 0)), 0, 0, 0);
  }
}

package org.thrice.search;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.thrice.board.Board;
import org.thrice.board.MoveGenerator;
import org.thrice.eval.Evaluator;

/** One thread's search: iterative deepening, with an aspiration window for each line. */
final class SearchThread {
  /** A failed window is reported only after this long, when people are waiting for news. */
  private static final long IMPATIENCE_NANOS = 2_000_000_000L;

  private final ThreadData thread;
  private final RootMoves rootMoves = new RootMoves();
  private final AlphaBeta alphaBeta;
  private Control control = new Control(false);
  private int lines;

  /** Of several lines, those of the last whole iteration: scores of mixed depths don't compare. */
  private List<Variation> finishedLines = List.of();

  SearchThread(Board position, Evaluator evaluator, TranspositionTable tt, Parameters parameters) {
    thread = new ThreadData(position, evaluator, tt, parameters);
    alphaBeta = new AlphaBeta(thread, rootMoves);
  }

  void clear() {
    thread.histories.clear();
    thread.correctionHistory.clear();
  }

  /** Takes on a position that has a legal move. */
  void prepare(Board position, Request request, Control control) {
    this.control = control;
    thread.setPosition(position);
    thread.counter.start(control, request);
    int[] legal = MoveGenerator.legalMoves(position);
    int[] chosen = request.rootMoves().stream().mapToInt(Integer::intValue).distinct().toArray();
    rootMoves.reset(chosen.length == 0 ? legal : chosen, chosen.length > 0);
    finishedLines = List.of();
    lines = Math.min(request.lines(), rootMoves.size());
  }

  /** Searches as the main thread, which reports and watches the soft limits. */
  void searchAsMain(Request request, Consumer<SearchThread> onProgress) {
    TimeManager timeManager = new TimeManager(request.time(), rootMoves.size());
    for (int depth = 1; depth <= request.depth() && iterate(depth, onProgress); depth++) {
      long target = timeManager.targetNanos(rootMoves.get(0), thread.counter.nodes());
      if (depth == request.depth()
          || thread.counter.publish() >= request.softNodes()
          || control.isOutOfTime(request.time(), target)) {
        return;
      }
      onProgress.accept(this);
      if (control.isPondering() && control.elapsedNanos() >= target) {
        // Enough has been thought already: should the guess be right, the move is played at once.
        thread.counter.setDeadline(0);
      }
    }
  }

  /** Searches until stopped, and returns its best line, unless it has none that it trusts. */
  Optional<Variation> searchAsHelper() {
    int depth = 1;
    while (depth <= Request.MAX_DEPTH && iterate(depth, source -> {})) {
      depth++;
    }
    thread.counter.publish();
    return Optional.of(rootMoves.get(0))
        .filter(best -> best.isScored() && best.bound != Bound.UPPER)
        .map(RootMove::toVariation);
  }

  Report report() {
    return report(finishedLines.isEmpty() ? currentLines() : finishedLines);
  }

  Report report(List<Variation> variations) {
    return new Report(
        variations, thread.counter.publish(), control.elapsedNanos(), thread.tt.permilleFull());
  }

  /** A later line can come out ahead of an earlier one, so they are sorted. */
  private List<Variation> currentLines() {
    List<Variation> variations = new ArrayList<>();
    for (int line = 0; line < lines && rootMoves.get(line).isScored(); line++) {
      variations.add(rootMoves.get(line).toVariation());
    }
    variations.sort(Comparator.comparingInt(Variation::score).reversed());
    return variations.isEmpty() ? List.of(unsearched()) : List.copyOf(variations);
  }

  /** For a search that was stopped before it had judged a single move. */
  private Variation unsearched() {
    int evaluation = thread.nodes[0].staticEval;
    int score = evaluation == Scores.NONE ? Scores.DRAW : evaluation;
    return new Variation(List.of(rootMoves.get(0).move), score, Bound.EXACT, 1, 1);
  }

  /** Returns whether the iteration was completed. */
  private boolean iterate(int depth, Consumer<SearchThread> onProgress) {
    thread.selDepth = 0;
    thread.rootDepth = depth;
    for (int line = 0; line < lines && !thread.counter.isSpent(); line++) {
      aspirationSearch(line, depth, onProgress);
    }
    if (lines > 1 && !thread.counter.isSpent()) {
      finishedLines = currentLines();
    }
    thread.counter.noteResult();
    return !thread.counter.isSpent();
  }

  /** Searches with a narrow window around the last score, and widens it until the score fits. */
  private void aspirationSearch(int line, int depth, Consumer<SearchThread> onProgress) {
    int expected = rootMoves.get(line).score;
    boolean narrow = depth >= thread.parameters.aspirationDepth && !Scores.isDecisive(expected);
    // Large scores swing more.
    int width =
        thread.parameters.aspirationWindow
            + Math.abs(expected) / thread.parameters.aspirationScoreDivisor;
    int alpha = narrow ? expected - width : -Scores.INFINITE;
    int beta = narrow ? expected + width : Scores.INFINITE;
    int failHighs = 0;
    while (true) {
      rootMoves.startPass(line);
      int score = alphaBeta.searchRoot(alpha, beta, depth - reductionAfter(failHighs, depth));
      rootMoves.finishPass();
      if (thread.counter.isSpent() || (score > alpha && score < beta)) {
        return;
      }
      if (lines == 1 && control.elapsedNanos() > IMPATIENCE_NANOS) {
        onProgress.accept(this);
      }
      width += width / 2;
      failHighs = score >= beta && !Scores.isDecisive(score) ? failHighs + 1 : 0;
      if (score <= alpha) {
        alpha = Scores.isDecisive(score - width) ? -Scores.INFINITE : score - width;
      } else {
        beta = Scores.isDecisive(score + width) ? Scores.INFINITE : score + width;
      }
    }
  }

  /**
   * A move that keeps failing high is going to be played, so its exact score matters less. Of
   * several lines, each is wanted for its score.
   */
  private int reductionAfter(int failHighs, int depth) {
    int limit = lines == 1 ? thread.parameters.aspirationReductionLimit : 0;
    return Math.min(Math.min(failHighs, limit), depth - 1);
  }
}

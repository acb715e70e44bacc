package org.thrice.search;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import org.thrice.board.Board;
import org.thrice.board.MoveGenerator;
import org.thrice.eval.Evaluator;

/** One thread's search: iterative deepening, with an aspiration window for each line. */
final class Searcher {
  /** A failed window is reported only after this long, when people are waiting for news. */
  private static final long IMPATIENCE_NANOS = 2_000_000_000L;

  private final Workspace space;
  private final RootMoves rootMoves = new RootMoves();
  private final AlphaBeta alphaBeta;
  private Control control = new Control(false);
  private int lines;

  Searcher(Board position, Evaluator evaluator, TranspositionTable table, Parameters parameters) {
    space = new Workspace(position, evaluator, table, parameters);
    alphaBeta = new AlphaBeta(space, rootMoves);
  }

  void forget() {
    space.histories.clear();
    space.corrections.clear();
  }

  /** Takes on a position that has a legal move. */
  void prepare(Board position, Request request, Control control) {
    this.control = control;
    space.setPosition(position);
    space.budget.start(control, request);
    int[] legal = MoveGenerator.legalMoves(position);
    int[] chosen = request.rootMoves().stream().mapToInt(Integer::intValue).distinct().toArray();
    rootMoves.reset(chosen.length == 0 ? legal : chosen, chosen.length > 0);
    lines = Math.min(request.lines(), rootMoves.size());
  }

  /** Searches as the thread whose result counts, and which watches the soft limits. */
  void lead(Request request, Consumer<Searcher> onProgress) {
    Pacer pacer = new Pacer(request.time(), rootMoves.size());
    for (int depth = 1; depth <= request.depth() && iterate(depth, onProgress); depth++) {
      long target = pacer.targetNanos(rootMoves.get(0), space.budget.nodes());
      if (depth == request.depth()
          || space.budget.publish() >= request.softNodes()
          || control.isOutOfTime(request.time(), target)) {
        return;
      }
      onProgress.accept(this);
      if (control.isPondering() && control.elapsedNanos() >= target) {
        // Enough has been thought already: should the guess be right, the move is played at once.
        space.budget.setDeadline(0);
      }
    }
  }

  /** Searches only to fill the shared table, until stopped. */
  void assist() {
    int depth = 1;
    while (depth <= Request.MAX_DEPTH && iterate(depth, searcher -> {})) {
      depth++;
    }
    space.budget.publish();
  }

  Report report() {
    List<Variation> variations = new ArrayList<>();
    for (int line = 0; line < lines && rootMoves.get(line).score != Scores.NONE; line++) {
      variations.add(rootMoves.get(line).toVariation());
    }
    if (variations.isEmpty()) {
      variations.add(unsearched());
    }
    // A later line can come out ahead of an earlier one, but only one as deep may overtake it.
    variations.sort(
        Comparator.comparingInt(Variation::depth).thenComparingInt(Variation::score).reversed());
    return new Report(
        List.copyOf(variations),
        space.budget.publish(),
        control.elapsedNanos(),
        space.table.permilleFull());
  }

  /** For a search that was stopped before it had judged a single move. */
  private Variation unsearched() {
    int evaluation = space.nodes[0].evaluation;
    int score = evaluation == Scores.NONE ? Scores.DRAW : evaluation;
    return new Variation(List.of(rootMoves.get(0).move), score, Bound.EXACT, 1, 1);
  }

  /** Returns whether the iteration was completed. */
  private boolean iterate(int depth, Consumer<Searcher> onProgress) {
    space.selectiveDepth = 0;
    for (int line = 0; line < lines && !space.budget.isSpent(); line++) {
      aspire(line, depth, onProgress);
    }
    space.budget.noteResult();
    return !space.budget.isSpent();
  }

  /** Searches with a narrow window around the last score, and widens it until the score fits. */
  private void aspire(int line, int depth, Consumer<Searcher> onProgress) {
    int expected = rootMoves.get(line).score;
    boolean narrow = depth >= space.parameters.aspirationDepth && !Scores.isDecisive(expected);
    // Large scores swing more.
    int width =
        space.parameters.aspirationWindow
            + Math.abs(expected) / space.parameters.aspirationScoreDivisor;
    int alpha = narrow ? expected - width : -Scores.INFINITE;
    int beta = narrow ? expected + width : Scores.INFINITE;
    while (true) {
      rootMoves.startPass(line);
      int score = alphaBeta.searchRoot(alpha, beta, depth);
      rootMoves.finishPass();
      if (space.budget.isSpent() || (score > alpha && score < beta)) {
        return;
      }
      if (control.elapsedNanos() > IMPATIENCE_NANOS) {
        onProgress.accept(this);
      }
      width += width / 2;
      if (score <= alpha) {
        alpha = Scores.isDecisive(score - width) ? -Scores.INFINITE : score - width;
      } else {
        beta = Scores.isDecisive(score + width) ? Scores.INFINITE : score + width;
      }
    }
  }
}

package org.thrice.uci;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.thrice.Limits;
import org.thrice.Line;
import org.thrice.Position;
import org.thrice.Score;
import org.thrice.SearchResult;
import org.thrice.Solution;
import org.thrice.Solver;
import org.thrice.Wdl;

/** Answers {@code go mate N} with the exact solver where it applies, and else with the search. */
final class GoMate {
  private static final Wdl CERTAIN_WIN = new Wdl(1000, 0, 0);

  /** A move is due even if there is no win, and the time may be used up by then. */
  private static final Limits FALLBACK_LIMITS = Limits.none().withNodes(5000);

  private final Connection client;
  private final ConfiguredEngine engine;

  GoMate(Connection client, ConfiguredEngine engine) {
    this.client = client;
    this.engine = engine;
  }

  SearchResult run(
      Position root, PendingSearch search, Limits limits, Consumer<SearchResult> progress) {
    return search.command.isForSolver(root)
        ? solve(root, search, limits, progress)
        : searchForMate(root, search, limits, progress);
  }

  /** Returns the shortest win that was proved, or else the result of a very short search. */
  private SearchResult solve(
      Position root, PendingSearch search, Limits limits, Consumer<SearchResult> progress) {
    Consumer<Solution> listener =
        step -> {
          result(step).ifPresent(progress);
          // UCI has no use for the other first moves that win as fast.
          if (step.winWithin().orElse(0) == step.noWinWithin() + 1) {
            search.signal.stop();
          }
        };
    int within = Math.min(search.command.mate(), Solver.MAX_MOVES);
    Solution solution = engine.solver().solve(root, within, limits, search.signal, listener);
    return result(solution).orElseGet(() -> withoutWin(root, search, solution.noWinWithin()));
  }

  private SearchResult withoutWin(Position root, PendingSearch search, int noWinWithin) {
    client.sendInfo(
        switch (noWinWithin) {
          case 0 -> "the search ended before anything was proved";
          case 1 -> "no forced win within 1 move";
          default -> "no forced win within " + noWinWithin + " moves";
        });
    return engine.get().search(root, FALLBACK_LIMITS, search.signal, step -> {});
  }

  /** Ends at the depth that the limits give, or at the first win that is short enough. */
  private SearchResult searchForMate(
      Position root, PendingSearch search, Limits limits, Consumer<SearchResult> progress) {
    Consumer<SearchResult> listener =
        step -> {
          progress.accept(step);
          Score score = step.bestLine().score();
          boolean wins =
              score.isMate() && score.value() > 0 && step.bestLine().bound() == Line.Bound.EXACT;
          if (wins && score.value() <= search.command.mate()) {
            search.signal.stop();
          }
        };
    return engine.get().search(root, limits, search.signal, listener);
  }

  private static Optional<SearchResult> result(Solution solution) {
    if (solution.winWithin().isEmpty()) {
      return Optional.empty();
    }
    int moves = solution.winWithin().getAsInt();
    int plies = 2 * moves - 1;
    Line line =
        new Line(solution.line(), Score.mateIn(moves), Line.Bound.EXACT, CERTAIN_WIN, plies, plies);
    return Optional.of(new SearchResult(List.of(line), solution.nodes(), solution.elapsed(), 0));
  }
}

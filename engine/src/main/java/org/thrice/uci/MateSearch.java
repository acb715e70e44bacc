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

/** Answers {@code go mate N} with the exact solver, and puts its proofs as lines of a search. */
final class MateSearch {
  private static final Wdl CERTAIN_WIN = new Wdl(1000, 0, 0);

  /** The solver's table comes on top of the search's, so it stays small whatever Hash says. */
  private static final int HASH_MEGABYTES = 16;

  private final Connection client;
  private final Solver solver;

  MateSearch(Connection client, int threads) {
    this.client = client;
    solver = new Solver(HASH_MEGABYTES, threads);
  }

  /**
   * Returns the shortest win that was proved; if there is none, the client is told what is known.
   */
  Optional<SearchResult> run(Position root, Go go, Limits limits, Consumer<SearchResult> progress) {
    Consumer<Solution> listener =
        step -> {
          result(step).ifPresent(progress);
          // UCI has no use for the other first moves that win as fast.
          if (step.winWithin().orElse(0) == step.noWinWithin() + 1) {
            go.signal.stop();
          }
        };
    int within = Math.min(go.command.mate(), org.thrice.solve.MateSearch.MAX_MOVES);
    Solution solution = solver.solve(root, within, limits, go.signal, listener);
    if (solution.winWithin().isEmpty()) {
      client.inform("no forced win within " + solution.noWinWithin() + " moves");
    }
    return result(solution);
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

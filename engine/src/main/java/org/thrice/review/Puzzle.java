package org.thrice.review;

import java.util.List;
import java.util.Optional;
import org.thrice.Limits;
import org.thrice.Move;
import org.thrice.Position;
import org.thrice.Signal;
import org.thrice.Solution;
import org.thrice.Solver;
import org.thrice.analysis.Assessment;

/**
 * A position in which exactly one move wins fastest.
 *
 * @param moves the winner's moves until the win
 * @param line starts with that one move
 */
public record Puzzle(Position position, int moves, List<Move> line) {
  /** Every position is solved this far. */
  private static final int SHORT = 3;

  /** Where the review has seen a longer win, the position is solved this far at most. */
  private static final int LONG = 6;

  private static final Limits EFFORT = Limits.none().withNodes(5_000_000);

  /** Returns the puzzle that an assessed position is proved to be. */
  static Optional<Puzzle> find(Assessment seen, Solver solver) {
    Position position = seen.position();
    int promised = seen.isWonBy(position.sideToMove()) ? seen.score().value() : 0;
    int within = Math.max(SHORT, Math.min(LONG, promised));
    Solution solution = solver.solve(position, within, EFFORT, new Signal(), step -> {});
    return solution.verdict() == Solution.Verdict.WIN && solution.firstMoves().size() == 1
        ? Optional.of(new Puzzle(position, solution.winWithin().orElseThrow(), solution.line()))
        : Optional.empty();
  }
}

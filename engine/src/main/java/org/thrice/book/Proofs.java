package org.thrice.book;

import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntPredicate;
import org.thrice.Limits;
import org.thrice.Position;
import org.thrice.Signal;
import org.thrice.Solution;
import org.thrice.Solver;

/** Asks the solver for a win, without waiting for the far dearer proof that none is shorter. */
public final class Proofs {
  private final Solver solver = new Solver();

  /**
   * Returns a win of the side to move within so many of its moves, if one was proved. The solver
   * goes on for as long as each of its steps shortens the win.
   */
  public Optional<Solution> win(Position position, int within, long nodes) {
    AtomicInteger lastLength = new AtomicInteger();
    return solve(position, within, nodes, length -> lastLength.getAndSet(length) == length);
  }

  /** Returns the first such win that is proved. */
  Optional<Solution> anyWin(Position position, int within, long nodes) {
    return solve(position, within, nodes, length -> true);
  }

  private Optional<Solution> solve(
      Position position, int within, long nodes, IntPredicate isShortEnough) {
    Signal signal = new Signal();
    Solution solution =
        solver.solve(
            position,
            within,
            Limits.none().withNodes(nodes),
            signal,
            step -> {
              if (step.winWithin().stream().anyMatch(isShortEnough)) {
                signal.stop();
              }
            });
    return solution.winWithin().isPresent() ? Optional.of(solution) : Optional.empty();
  }
}

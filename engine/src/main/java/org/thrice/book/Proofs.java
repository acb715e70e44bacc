package org.thrice.book;

import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import org.thrice.Limits;
import org.thrice.Position;
import org.thrice.Signal;
import org.thrice.Solution;
import org.thrice.Solver;

/** Asks the solver for a win, without waiting for the far dearer proof that none is shorter. */
public final class Proofs {
  private final Solver solver = new Solver();
  private final Limits budget;

  /** Gives each question this many nodes. */
  public Proofs(long nodes) {
    budget = Limits.none().withNodes(nodes);
  }

  /** Returns a win of the side to move within so many of its moves, if one was proved. */
  public Optional<Solution> win(Position position, int within) {
    Signal signal = new Signal();
    AtomicInteger lastLength = new AtomicInteger();
    Consumer<Solution> untilNoShorter =
        step -> {
          int length = step.winWithin().orElse(0);
          if (lastLength.getAndSet(length) == length && length > 0) {
            signal.stop();
          }
        };
    Solution solution = solver.solve(position, within, budget, signal, untilNoShorter);
    return solution.winWithin().isPresent() ? Optional.of(solution) : Optional.empty();
  }
}

package org.thrice.analysis;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.thrice.Limits;
import org.thrice.Move;
import org.thrice.Position;
import org.thrice.Signal;
import org.thrice.Solution;
import org.thrice.Solver;

/**
 * Asks the solver for a short win in every position, and for a long one in one-sided positions. It
 * proves forced wins in a fraction of the nodes that the search needs to see them.
 */
public final class ForcedWins {
  private static final int LONGEST = 7;

  /** A shallow search may miss even a win this short, and think that the winner stands worse. */
  private static final int SHORT = 3;

  private static final Limits SHORT_EFFORT = Limits.none().withNodes(4_000);

  static final int ONE_SIDED_CENTIPAWNS = 300;

  private final Solver solver;
  private final Limits effort;

  /** Gives each proof this many nodes. */
  public ForcedWins(Solver solver, long nodes) {
    this.solver = solver;
    effort = Limits.none().withNodes(Math.max(1, nodes));
  }

  /** Returns the assessment, or in its place a forced win or loss that was proved. */
  public Assessment sharpen(Assessment seen) {
    if (seen.score().isMate()) {
      return seen;
    }
    return oneSided(seen).or(() -> win(seen.position(), SHORT, SHORT_EFFORT)).orElse(seen);
  }

  private Optional<Assessment> oneSided(Assessment seen) {
    if (Math.abs(seen.score().value()) < ONE_SIDED_CENTIPAWNS) {
      return Optional.empty();
    }
    return seen.score().value() > 0 ? win(seen.position(), LONGEST) : loss(seen);
  }

  /** Returns a win within so many moves, if one is proved. */
  Optional<Assessment> win(Position position, int within) {
    return win(position, within, effort);
  }

  private Optional<Assessment> win(Position position, int within, Limits limits) {
    Solution solution = solver.solve(position, within, limits, new Signal(), step -> {});
    return solution.winWithin().stream()
        .mapToObj(moves -> Assessment.ofForced(position, moves, solution.line()))
        .findAny();
  }

  /** The search's choice is tried first, as the likeliest to hold. */
  private Optional<Assessment> loss(Assessment seen) {
    Position position = seen.position();
    List<Move> defences = new ArrayList<>(position.legalMoves());
    defences.sort(Comparator.comparing(move -> !move.equals(seen.bestLine().get(0))));
    int longest = 0;
    List<Move> line = new ArrayList<>();
    for (Move defence : defences) {
      Position after = position.play(defence);
      if (longest == 0 || !winsWithin(after, longest)) {
        Optional<Assessment> win = win(after, LONGEST);
        if (win.isEmpty()) {
          return Optional.empty();
        }
        if (win.get().score().value() > longest) {
          longest = win.get().score().value();
          line = new ArrayList<>(List.of(defence));
          line.addAll(win.get().bestLine());
        }
      }
    }
    return Optional.of(Assessment.ofForced(position, -longest, line));
  }

  private boolean winsWithin(Position position, int moves) {
    Signal signal = new Signal();
    Consumer<Solution> untilFirstProof = step -> step.winWithin().ifPresent(found -> signal.stop());
    return solver.solve(position, moves, effort, signal, untilFirstProof).winWithin().isPresent();
  }
}

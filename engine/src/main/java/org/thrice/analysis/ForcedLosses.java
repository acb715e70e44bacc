package org.thrice.analysis;

import java.util.Optional;
import java.util.function.Consumer;
import org.thrice.Engine;
import org.thrice.Limits;
import org.thrice.Line;
import org.thrice.Position;
import org.thrice.Score;
import org.thrice.SearchResult;
import org.thrice.Signal;

/** Takes a second, longer look at a position that should be lost by force, but isn't seen to be. */
public final class ForcedLosses {
  /** A slower win than the best one takes this many times the nodes to find, at most. */
  private static final int EFFORT = 20;

  /** After this many times the nodes, a position that isn't one-sided is given up. */
  private static final int LEAST_EFFORT = 2;

  private ForcedLosses() {}

  /**
   * Returns the forced loss of the side to move, if a serious try finds one.
   *
   * @param usualNodes what the first look took
   */
  public static Optional<Assessment> seek(Engine engine, Position position, long usualNodes) {
    Signal signal = new Signal();
    Consumer<SearchResult> untilSettled =
        step -> {
          Score score = step.bestLine().score();
          boolean holds = score.value() > -ForcedWins.ONE_SIDED_CENTIPAWNS;
          if (score.isMate() || (holds && step.nodes() > LEAST_EFFORT * usualNodes)) {
            signal.stop();
          }
        };
    Limits limits = Limits.none().withNodes(EFFORT * Math.max(1, usualNodes));
    Line best = Analysis.of(engine, position, limits, signal, untilSettled).bestLine();
    return Optional.of(Assessment.of(position, best))
        .filter(seen -> seen.isWonBy(position.sideToMove().opposite()));
  }
}

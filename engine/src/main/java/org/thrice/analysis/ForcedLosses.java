package org.thrice.analysis;

import java.util.function.Consumer;
import org.thrice.Engine;
import org.thrice.Limits;
import org.thrice.Position;
import org.thrice.Score;
import org.thrice.SearchResult;
import org.thrice.Signal;

/** Takes a second, longer look at a position that should be lost by force, but isn't seen to be. */
final class ForcedLosses {
  /** A slower win than the best one takes this many times the nodes to find, at most. */
  private static final int EFFORT = 40;

  /** After this many times the nodes, a position that isn't one-sided is given up. */
  private static final int LEAST_EFFORT = 4;

  /** Beyond this, only a first look that was itself longer is matched. */
  private static final long MOST_NODES = 2_000_000;

  private ForcedLosses() {}

  /**
   * Searches until a forced loss of the side to move is found, or is not to be expected.
   *
   * @param usualNodes what the first look took
   */
  static Answer seek(Engine engine, Position position, long usualNodes) {
    Signal signal = new Signal();
    Consumer<SearchResult> untilSettled =
        step -> {
          Score score = step.bestLine().score();
          boolean holds = score.value() > -ForcedWins.ONE_SIDED_CENTIPAWNS;
          if (score.isMate() || (holds && step.nodes() > LEAST_EFFORT * usualNodes)) {
            signal.stop();
          }
        };
    long usual = Math.max(1, Math.min(usualNodes, Long.MAX_VALUE / EFFORT));
    Limits limits = Limits.none().withNodes(Math.max(usual, Math.min(EFFORT * usual, MOST_NODES)));
    SearchResult result = Analysis.of(engine, position, limits, signal, untilSettled);
    return new Answer(Assessment.of(position, result.bestLine()), result.nodes());
  }
}

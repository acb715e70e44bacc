package org.thrice.review;

import java.util.List;
import java.util.OptionalDouble;

/** Accuracy from 0 to 100, on the scale that players know from Lichess. */
final class Accuracy {
  private static final double SCALE = 103.1668;
  private static final double DECAY_PER_POINT = 0.04354;
  private static final double OFFSET = 3.1669;

  /** Given to every move, since the analysis is not perfect either. */
  private static final double BENEFIT_OF_DOUBT = 1;

  private Accuracy() {}

  static double ofMove(double percentagePointsLost) {
    double raw = SCALE * StrictMath.exp(-DECAY_PER_POINT * percentagePointsLost) - OFFSET;
    return Math.max(0, Math.min(100, raw + BENEFIT_OF_DOUBT));
  }

  /**
   * Returns the middle between the plain and the harmonic mean of a side's moves. In the plain mean
   * alone, a blunder that loses the game would vanish among the easy moves.
   */
  static OptionalDouble ofGame(List<ReviewedMove> ownMoves) {
    double sum = 0;
    double reciprocals = 0;
    for (ReviewedMove move : ownMoves) {
      sum += move.accuracy();
      reciprocals += 1 / Math.max(1, move.accuracy());
    }
    int count = ownMoves.size();
    return count == 0
        ? OptionalDouble.empty()
        : OptionalDouble.of((sum / count + count / reciprocals) / 2);
  }
}

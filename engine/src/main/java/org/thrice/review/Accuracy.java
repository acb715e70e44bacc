package org.thrice.review;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import org.thrice.Side;

/** Accuracy from 0 to 100, by Lichess's formulas. */
final class Accuracy {
  private static final double SCALE = 103.1668;
  private static final double DECAY_PER_POINT = 0.04354;
  private static final double OFFSET = 3.1669;

  /** Given to every move, since the analysis is not perfect either. */
  private static final double BENEFIT_OF_DOUBT = 1;

  private static final int WINDOWS_PER_GAME = 10;
  private static final int LEAST_WINDOW = 2;
  private static final int MOST_WINDOW = 8;
  private static final double LEAST_WEIGHT = 0.5;
  private static final double MOST_WEIGHT = 12;

  private Accuracy() {}

  static double ofMove(double chancesLost) {
    double raw = SCALE * StrictMath.exp(-DECAY_PER_POINT * chancesLost) - OFFSET;
    return Math.max(0, Math.min(100, raw + BENEFIT_OF_DOUBT));
  }

  /**
   * Returns the middle between two means of a side's moves. In the harmonic one a single blunder
   * can't vanish among easy moves; in the other, moves count for more where the game swings.
   */
  static OptionalDouble ofGame(List<ReviewedMove> moves, Side side) {
    List<Double> weights = weights(moves);
    double weighted = 0;
    double totalWeight = 0;
    double reciprocals = 0;
    int count = 0;
    for (int ply = 0; ply < moves.size(); ply++) {
      if (moves.get(ply).side() == side) {
        double accuracy = moves.get(ply).accuracy();
        weighted += weights.get(ply) * accuracy;
        totalWeight += weights.get(ply);
        reciprocals += 1 / Math.max(1, accuracy);
        count++;
      }
    }
    return count == 0
        ? OptionalDouble.empty()
        : OptionalDouble.of((weighted / totalWeight + count / reciprocals) / 2);
  }

  /** A move's window ends with the position after it; the first moves share the first window. */
  private static List<Double> weights(List<ReviewedMove> moves) {
    List<Double> chances = new ArrayList<>();
    moves.stream().limit(1).forEach(m -> chances.add(m.scale().chances(m.before(), Side.WHITE)));
    moves.forEach(move -> chances.add(move.scale().chances(move.after(), Side.WHITE)));
    int size = Math.max(LEAST_WINDOW, Math.min(MOST_WINDOW, moves.size() / WINDOWS_PER_GAME));
    List<Double> weights = new ArrayList<>();
    for (int ply = 0; ply < moves.size(); ply++) {
      int end = Math.max(size, ply + 2);
      double swing = standardDeviation(chances.subList(end - size, end));
      weights.add(Math.max(LEAST_WEIGHT, Math.min(MOST_WEIGHT, swing)));
    }
    return weights;
  }

  private static double standardDeviation(List<Double> values) {
    double mean = values.stream().mapToDouble(value -> value).average().orElseThrow();
    return Math.sqrt(
        values.stream().mapToDouble(v -> (v - mean) * (v - mean)).average().orElseThrow());
  }
}

package org.thrice.lab.learn;

import static jdk.incubator.vector.FloatVector.fromArray;

import java.util.Arrays;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;

/** The trainer's arithmetic on rows of floats, whose lengths are multiples of 32. */
public final class FloatRows {
  private static final VectorSpecies<Float> FLOATS = FloatVector.SPECIES_PREFERRED;
  private static final int LANES = FLOATS.length();

  private FloatRows() {}

  public static float[][] zerosLike(float[][] rows) {
    return Arrays.stream(rows).map(row -> new float[row.length]).toArray(float[][]::new);
  }

  public static void add(float[] sum, float[] row) {
    for (int i = 0; i < sum.length; i += LANES) {
      fromArray(FLOATS, sum, i).add(fromArray(FLOATS, row, i)).intoArray(sum, i);
    }
  }

  /**
   * Adds to a sum the first {@code length} values of the rows that a stretch of an array names. The
   * sum is kept in registers meanwhile, four vectors at a time where there are so many.
   */
  public static void addAll(
      float[] sum, int length, float[][] rows, char[] names, int from, int to) {
    int i = 0;
    for (; i + 4 * LANES <= length; i += 4 * LANES) {
      FloatVector first = fromArray(FLOATS, sum, i);
      FloatVector second = fromArray(FLOATS, sum, i + LANES);
      FloatVector third = fromArray(FLOATS, sum, i + 2 * LANES);
      FloatVector fourth = fromArray(FLOATS, sum, i + 3 * LANES);
      for (int k = from; k < to; k++) {
        float[] row = rows[names[k]];
        first = first.add(fromArray(FLOATS, row, i));
        second = second.add(fromArray(FLOATS, row, i + LANES));
        third = third.add(fromArray(FLOATS, row, i + 2 * LANES));
        fourth = fourth.add(fromArray(FLOATS, row, i + 3 * LANES));
      }
      first.intoArray(sum, i);
      second.intoArray(sum, i + LANES);
      third.intoArray(sum, i + 2 * LANES);
      fourth.intoArray(sum, i + 3 * LANES);
    }
    for (; i < length; i += LANES) {
      FloatVector single = fromArray(FLOATS, sum, i);
      for (int k = from; k < to; k++) {
        single = single.add(fromArray(FLOATS, rows[names[k]], i));
      }
      single.intoArray(sum, i);
    }
  }

  public static void clip(float[] row, float limit) {
    for (int i = 0; i < row.length; i += LANES) {
      fromArray(FLOATS, row, i).min(limit).max(-limit).intoArray(row, i);
    }
  }

  /** Clips {@code hidden} to 0..1 in place, and returns the sum of its squares times weights. */
  public static float activate(float[] hidden, float[] weights) {
    FloatVector sum = FloatVector.zero(FLOATS);
    for (int i = 0; i < hidden.length; i += LANES) {
      FloatVector clipped = fromArray(FLOATS, hidden, i).max(0).min(1);
      clipped.intoArray(hidden, i);
      sum = sum.add(clipped.mul(clipped).mul(fromArray(FLOATS, weights, i)));
    }
    return sum.reduceLanes(VectorOperators.ADD);
  }

  /** Adds to the output weights' gradient, and turns the clipped layer into its own gradient. */
  public static void backpropagate(
      float[] hidden, float[] weights, float[] weightGradient, float slope) {
    for (int i = 0; i < hidden.length; i += LANES) {
      FloatVector clipped = fromArray(FLOATS, hidden, i);
      FloatVector scaled = clipped.mul(slope);
      scaled.mul(clipped).add(fromArray(FLOATS, weightGradient, i)).intoArray(weightGradient, i);
      scaled
          .add(scaled)
          .mul(fromArray(FLOATS, weights, i))
          .blend(0, clipped.compare(VectorOperators.GE, 1))
          .intoArray(hidden, i);
    }
  }
}

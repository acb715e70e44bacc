package org.thrice.lab.train;

import static jdk.incubator.vector.FloatVector.fromArray;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;

/** The trainer's arithmetic on rows of floats, vectorised. */
final class FloatRows {
  /** Rows are gathered and scattered this many at a time, to spare loads and stores. */
  static final int GROUP = 4;

  private static final VectorSpecies<Float> FLOATS = FloatVector.SPECIES_PREFERRED;
  private static final int LANES = FLOATS.length();

  private FloatRows() {}

  static void add(float[] sum, float[] row) {
    for (int i = 0; i < sum.length; i += LANES) {
      fromArray(FLOATS, sum, i).add(fromArray(FLOATS, row, i)).intoArray(sum, i);
    }
  }

  static void addGroup(float[] sum, float[] first, float[] second, float[] third, float[] fourth) {
    for (int i = 0; i < sum.length; i += LANES) {
      FloatVector half = fromArray(FLOATS, first, i).add(fromArray(FLOATS, second, i));
      fromArray(FLOATS, third, i)
          .add(fromArray(FLOATS, fourth, i))
          .add(half)
          .add(fromArray(FLOATS, sum, i))
          .intoArray(sum, i);
    }
  }

  static void addToGroup(
      float[] row, float[] first, float[] second, float[] third, float[] fourth) {
    for (int i = 0; i < row.length; i += LANES) {
      FloatVector value = fromArray(FLOATS, row, i);
      fromArray(FLOATS, first, i).add(value).intoArray(first, i);
      fromArray(FLOATS, second, i).add(value).intoArray(second, i);
      fromArray(FLOATS, third, i).add(value).intoArray(third, i);
      fromArray(FLOATS, fourth, i).add(value).intoArray(fourth, i);
    }
  }

  static void clip(float[] row, float limit) {
    for (int i = 0; i < row.length; i += LANES) {
      fromArray(FLOATS, row, i).min(limit).max(-limit).intoArray(row, i);
    }
  }

  /** Clips {@code hidden} to 0..1 in place, and returns the sum of its squares times weights. */
  static float activate(float[] hidden, float[] weights) {
    FloatVector sum = FloatVector.zero(FLOATS);
    for (int i = 0; i < hidden.length; i += LANES) {
      FloatVector clipped = fromArray(FLOATS, hidden, i).max(0).min(1);
      clipped.intoArray(hidden, i);
      sum = sum.add(clipped.mul(clipped).mul(fromArray(FLOATS, weights, i)));
    }
    return sum.reduceLanes(VectorOperators.ADD);
  }

  /** Adds to the output weights' gradient, and turns the clipped layer into its own gradient. */
  static void backpropagate(float[] hidden, float[] weights, float[] weightGradient, float slope) {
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

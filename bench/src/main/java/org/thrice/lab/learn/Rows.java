package org.thrice.lab.learn;

import static jdk.incubator.vector.FloatVector.fromArray;

import java.nio.FloatBuffer;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;

/** Short rows of floats in one array, and the trainer's arithmetic on them. */
public final class Rows {
  public static final int LENGTH = 32;

  static final VectorSpecies<Float> FLOATS =
      FloatVector.SPECIES_PREFERRED.length() > LENGTH / 2
          ? FloatVector.SPECIES_512
          : FloatVector.SPECIES_PREFERRED;
  static final int LANES = FLOATS.length();

  /**
   * The lab's launcher puts objects at the start of a cache line. After an array's header and this
   * many floats, so is every row, and no vector lies across two lines.
   */
  private static final int LEAD = 12;

  final float[] values;
  private final float[] lanes = new float[LANES];

  /** Makes rows of zeros. */
  public Rows(int count) {
    values = new float[start(count)];
  }

  static int start(int row) {
    return LEAD + row * LENGTH;
  }

  public int count() {
    return values.length / LENGTH;
  }

  /** Here, and wherever a column is given, it may run on into the rows that follow. */
  public float get(int row, int column) {
    return values[start(row) + column];
  }

  public void set(int row, int column, float value) {
    values[start(row) + column] = value;
  }

  public void increase(int row, int column, float change) {
    values[start(row) + column] += change;
  }

  /** Lends the start of a row. */
  FloatBuffer buffer(int row, int length) {
    return FloatBuffer.wrap(values, start(row), length).slice();
  }

  public void clear(int row) {
    for (int i = 0; i < LENGTH; i += LANES) {
      FloatVector.zero(FLOATS).intoArray(values, start(row) + i);
    }
  }

  public void copy(int row, Rows source, int sourceRow) {
    for (int i = 0; i < LENGTH; i += LANES) {
      fromArray(FLOATS, source.values, start(sourceRow) + i).intoArray(values, start(row) + i);
    }
  }

  /** Adds a multiple of another row. */
  public void add(int row, Rows source, int sourceRow, float factor) {
    for (int i = 0; i < LENGTH; i += LANES) {
      fromArray(FLOATS, source.values, start(sourceRow) + i)
          .mul(factor)
          .add(fromArray(FLOATS, values, start(row) + i))
          .intoArray(values, start(row) + i);
    }
  }

  /** Adds to a row a multiple of each row of a table that a stretch of an array names. */
  public void gather(int row, Rows table, char[] names, int from, int to, float factor) {
    for (int i = 0; i < LENGTH; i += 2 * LANES) {
      FloatVector first = FloatVector.zero(FLOATS);
      FloatVector second = first;
      for (int k = from; k < to; k++) {
        int source = start(names[k]) + i;
        first = first.add(fromArray(FLOATS, table.values, source));
        second = second.add(fromArray(FLOATS, table.values, source + LANES));
      }
      int at = start(row) + i;
      first.mul(factor).add(fromArray(FLOATS, values, at)).intoArray(values, at);
      at += LANES;
      second.mul(factor).add(fromArray(FLOATS, values, at)).intoArray(values, at);
    }
  }

  /**
   * The reverse of {@link #gather}: adds a multiple of a row to each of a table's that is named.
   */
  public void scatter(int row, Rows table, char[] names, int from, int to, float factor) {
    float[] targets = table.values;
    for (int i = 0; i < LENGTH; i += 2 * LANES) {
      FloatVector first = fromArray(FLOATS, values, start(row) + i).mul(factor);
      FloatVector second = fromArray(FLOATS, values, start(row) + i + LANES).mul(factor);
      for (int k = from; k < to; k++) {
        int at = start(names[k]) + i;
        first.add(fromArray(FLOATS, targets, at)).intoArray(targets, at);
        second.add(fromArray(FLOATS, targets, at + LANES)).intoArray(targets, at + LANES);
      }
    }
  }

  public void clip(int row, float least, float most) {
    for (int i = 0; i < LENGTH; i += LANES) {
      // The API's min and max mind NaN and the sign of zero, which takes several instructions.
      FloatVector raw = fromArray(FLOATS, values, start(row) + i);
      raw.blend(least, raw.lt(least))
          .blend(most, raw.compare(VectorOperators.GT, most))
          .intoArray(values, start(row) + i);
    }
  }

  /** Returns the sum of a row's squares times weights. One thread at a time may call it. */
  public float weighSquares(int row, Rows weights, int weightRow) {
    FloatVector sum = FloatVector.zero(FLOATS);
    for (int i = 0; i < LENGTH; i += LANES) {
      FloatVector value = fromArray(FLOATS, values, start(row) + i);
      sum = sum.add(value.mul(value).mul(fromArray(FLOATS, weights.values, start(weightRow) + i)));
    }
    // The API's own reduction adds in any order, and changes it when the JIT compiles the method.
    sum.intoArray(lanes, 0);
    float total = 0;
    for (int i = 0; i < LANES; i += 2) {
      total += lanes[i] + lanes[i + 1];
    }
    return total;
  }

  /**
   * Goes back through {@link #weighSquares} of a row that was clipped to 0..1: adds to the weights'
   * gradient, and turns the row into its own.
   */
  public void backpropagate(int row, Rows weights, Rows gradient, int weightRow, float slope) {
    for (int i = 0; i < LENGTH; i += LANES) {
      int at = start(weightRow) + i;
      FloatVector clipped = fromArray(FLOATS, values, start(row) + i);
      FloatVector scaled = clipped.mul(slope);
      scaled
          .mul(clipped)
          .add(fromArray(FLOATS, gradient.values, at))
          .intoArray(gradient.values, at);
      scaled
          .add(scaled)
          .mul(fromArray(FLOATS, weights.values, at))
          .blend(0, clipped.compare(VectorOperators.GE, 1))
          .intoArray(values, start(row) + i);
    }
  }
}

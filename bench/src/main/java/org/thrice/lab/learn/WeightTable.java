package org.thrice.lab.learn;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/**
 * A model's rows of weights, factorised: each is the sum of the row that it started as, a row of
 * parameters of its own, and rows of parameters that it shares with others. The parameters are what
 * is learnt, so weight decay pulls a model back to its start.
 */
public final class WeightTable {
  private final float[][] start;
  private final float[][] rows;
  private final float[][] parameters;
  private final int[][] factors;
  private final int[][] sharers;
  private final float limit;

  /**
   * Makes a table whose parameters are all zero.
   *
   * @param factors for each row, the parameter rows that it adds up; the first has its own number
   * @param limit weights are clipped to this size
   */
  public WeightTable(float[][] start, int[][] factors, float limit) {
    this.start = start;
    this.factors = factors;
    this.limit = limit;
    rows = FloatRows.zerosLike(start);
    int count = Arrays.stream(factors).flatMapToInt(Arrays::stream).max().orElseThrow() + 1;
    List<IntArrayList> users = Stream.generate(IntArrayList::new).limit(count).toList();
    for (int row = 0; row < factors.length; row++) {
      for (int factor : factors[row]) {
        users.get(factor).add(row);
      }
    }
    sharers = users.stream().map(IntArrayList::toIntArray).toArray(int[][]::new);
    parameters =
        Arrays.stream(sharers).map(own -> new float[rows[own[0]].length]).toArray(float[][]::new);
  }

  /** Lends the rows of weights, each as of its last refresh. */
  public float[][] rows() {
    return rows;
  }

  /** Lends the rows of parameters, to be changed in place. */
  public float[][] parameters() {
    return parameters;
  }

  /** Brings all rows up to date with the parameters. */
  public void refresh() {
    for (int row = 0; row < rows.length; row++) {
      refresh(row);
    }
  }

  void refresh(int row) {
    System.arraycopy(start[row], 0, rows[row], 0, rows[row].length);
    for (int factor : factors[row]) {
      FloatRows.add(rows[row], parameters[factor]);
    }
    FloatRows.clip(rows[row], limit);
  }

  /** Returns the rows of weights that a parameter row is part of. */
  public int[] sharers(int parameterRow) {
    return sharers[parameterRow];
  }
}

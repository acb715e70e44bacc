package org.thrice.lab.learn;

import java.util.Arrays;

/**
 * Rows of weights, factorised: each is the sum of the row that it started as, a row of parameters
 * of its own, and rows of parameters that it shares with others. The parameters are what is learnt,
 * so weight decay pulls a model back to its start.
 */
public final class WeightTable {
  private final Rows start;
  private final Rows rows;
  private final Rows parameters;
  private final int[][] factors;
  private final float limit;

  /**
   * Makes a table whose parameters are all zero.
   *
   * @param factors for each row, the parameter rows that it adds up. The first has its own number,
   *     and shared ones come after all rows. A row with none is not in use
   * @param limit weights are clipped to this size
   */
  public WeightTable(Rows start, int[][] factors, float limit) {
    this.start = start;
    this.factors = factors;
    this.limit = limit;
    rows = new Rows(start.count());
    parameters = new Rows(Arrays.stream(factors).flatMapToInt(Arrays::stream).max().orElse(0) + 1);
  }

  /** Lends the rows of weights, each as of its last refresh. */
  public Rows rows() {
    return rows;
  }

  /** Lends the rows of parameters, to be changed in place. */
  public Rows parameters() {
    return parameters;
  }

  /** Lends the numbers of the parameter rows that a row of weights adds up. */
  public int[] factors(int row) {
    return factors[row];
  }

  void refresh() {
    for (int row = 0; row < rows.count(); row++) {
      refresh(row);
    }
  }

  void refresh(int row) {
    if (factors[row].length > 0) {
      rows.copy(row, start, row);
      for (int factor : factors[row]) {
        rows.add(row, parameters, factor, 1);
      }
      rows.clip(row, -limit, limit);
    }
  }
}

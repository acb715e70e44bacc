package org.thrice.lab.learn;

import java.util.Arrays;
import java.util.stream.IntStream;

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
  private final float[] limits;
  private final Rows meanSum = new Rows(1);
  private Centring centring = Centring.NONE;

  /**
   * Makes a table whose parameters are all zero.
   *
   * @param factors for each row, the parameter rows that it adds up. The first has its own number,
   *     and shared ones come after all rows. A row with none is not in use
   * @param limits for each row, the size to which its weights are clipped
   */
  public WeightTable(Rows start, int[][] factors, float[] limits) {
    this.start = start;
    this.factors = factors;
    this.limits = limits;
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

  /**
   * Turns on {@link Centring}, which changes what the parameters mean.
   *
   * @param bias the parameter row that is in every sum exactly once
   * @param frequencies for each row of weights, the share of the sums that it is in
   */
  public void centre(int bias, float[] frequencies) {
    float[] means = new float[parameters.count()];
    for (int row = 0; row < frequencies.length; row++) {
      for (int factor : factors[row]) {
        means[factor] += frequencies[row];
      }
    }
    centring = new Centring(bias, means);
  }

  /** Turns the gradient of some rows into that of the parameters, and marks those that have one. */
  public void passBack(int[] usedRows, Rows gradient, boolean[] reached) {
    for (int row : usedRows) {
      for (int factor : factors[row]) {
        reached[factor] = true;
        if (factor != row) {
          gradient.add(factor, gradient, row, 1);
        }
      }
    }
    centring.passBack(gradient, reached);
  }

  void refresh() {
    refresh(IntStream.range(0, rows.count()).toArray());
  }

  /** Brings some rows up to date with the parameters. */
  void refresh(int[] usedRows) {
    centring.findMeanSum(parameters, meanSum);
    for (int row : usedRows) {
      if (factors[row].length > 0) {
        refresh(row);
      }
    }
  }

  private void refresh(int row) {
    rows.copy(row, start, row);
    for (int factor : factors[row]) {
      rows.add(row, parameters, factor, 1);
      if (centring.isBias(factor)) {
        rows.add(row, meanSum, 0, -1);
      }
    }
    rows.clip(row, -limits[row], limits[row]);
  }
}

package org.thrice.lab.tune;

import it.unimi.dsi.fastutil.chars.CharList;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.thrice.board.Board;
import org.thrice.board.Color;
import org.thrice.eval.Evaluator;
import org.thrice.eval.Tapered;
import org.thrice.eval.handcrafted.Handcrafted;
import org.thrice.eval.handcrafted.Term;
import org.thrice.eval.handcrafted.Trace;
import org.thrice.eval.handcrafted.Weights;
import org.thrice.lab.learn.Model;
import org.thrice.lab.learn.WeightTable;

/**
 * The handcrafted evaluation as a linear model, with a row of weights for the middlegame and one
 * for the endgame. A sample is the phase, the number of terms that count, and for each its index
 * and the balance for the side to move.
 */
final class HandcraftedModel implements Model {
  private static final int ROW_LENGTH = (Term.WEIGHT_COUNT + 31) / 32 * 32;

  private final Handcrafted tracer;
  private final WeightTable weights;

  HandcraftedModel(Weights start) {
    tracer = new Handcrafted(start);
    float[][] rows = new float[2][ROW_LENGTH];
    for (int i = 0; i < Term.WEIGHT_COUNT; i++) {
      rows[0][i] = Tapered.middlegame(start.get(i));
      rows[1][i] = Tapered.endgame(start.get(i));
    }
    weights = new WeightTable(rows, new int[][] {{0}, {1}}, Short.MAX_VALUE);
  }

  Weights result() {
    float[][] rows = weights.rows();
    long[] table = new long[Term.WEIGHT_COUNT];
    Arrays.setAll(table, i -> Tapered.of(Math.round(rows[0][i]), Math.round(rows[1][i])));
    return new Weights(table);
  }

  @Override
  public WeightTable weights() {
    return weights;
  }

  @Override
  public int padding() {
    return ROW_LENGTH - Term.WEIGHT_COUNT;
  }

  @Override
  public void encode(Board board, CharList sample) {
    Trace trace = tracer.trace(board);
    int sign = board.sideToMove() == Color.WHITE ? 1 : -1;
    int[] terms =
        IntStream.range(0, Term.WEIGHT_COUNT).filter(i -> trace.balance(i) != 0).toArray();
    sample.add((char) trace.phase());
    sample.add((char) terms.length);
    for (int term : terms) {
      sample.add((char) term);
      sample.add((char) (sign * trace.balance(term)));
    }
  }

  @Override
  public void markRows(char[] samples, int start, boolean[] used) {
    Arrays.fill(used, true);
  }

  @Override
  public Pass newPass(float[][] gradient) {
    return new LinearPass(weights.rows(), gradient);
  }

  private static final class LinearPass implements Pass {
    private final float[][] rows;
    private final float[][] gradient;
    private char[] samples = {};
    private int from;
    private int to;
    private float middlegameShare;

    LinearPass(float[][] rows, float[][] gradient) {
      this.rows = rows;
      this.gradient = gradient;
    }

    @Override
    public float forward(char[] samples, int start) {
      this.samples = samples;
      middlegameShare = (float) samples[start] / Tapered.FULL_PHASE;
      from = start + 2;
      to = from + 2 * samples[start + 1];
      float middlegame = 0;
      float endgame = 0;
      for (int i = from; i < to; i += 2) {
        middlegame += rows[0][samples[i]] * (short) samples[i + 1];
        endgame += rows[1][samples[i]] * (short) samples[i + 1];
      }
      return (endgame + middlegameShare * (middlegame - endgame)) / Evaluator.SCALE;
    }

    @Override
    public void backward(float slope) {
      for (int i = from; i < to; i += 2) {
        float change = slope * (short) samples[i + 1] / Evaluator.SCALE;
        gradient[0][samples[i]] += change * middlegameShare;
        gradient[1][samples[i]] += change * (1 - middlegameShare);
      }
    }
  }
}

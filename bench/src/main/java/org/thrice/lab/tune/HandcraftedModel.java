package org.thrice.lab.tune;

import it.unimi.dsi.fastutil.chars.CharList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.thrice.board.Board;
import org.thrice.board.Color;
import org.thrice.eval.Evaluator;
import org.thrice.eval.Tapered;
import org.thrice.eval.handcrafted.Handcrafted;
import org.thrice.eval.handcrafted.Term;
import org.thrice.eval.handcrafted.Trace;
import org.thrice.eval.handcrafted.Weights;
import org.thrice.lab.learn.Batch;
import org.thrice.lab.learn.Model;
import org.thrice.lab.learn.Rows;
import org.thrice.lab.learn.WeightTable;

/**
 * The handcrafted evaluation as a linear model, with weights for the middlegame and for the
 * endgame. A sample is the phase, the number of terms that count, and for each its index and the
 * balance for the side to move.
 */
final class HandcraftedModel implements Model, Model.Part {
  /** The rows that the middlegame's weights fill. The endgame's follow. */
  private static final int ROWS = (Term.WEIGHT_COUNT + Rows.LENGTH - 1) / Rows.LENGTH;

  private final Weights start;
  private final WeightTable weights;

  HandcraftedModel(Weights start) {
    this.start = start;
    Rows rows = new Rows(2 * ROWS);
    for (int i = 0; i < Term.WEIGHT_COUNT; i++) {
      rows.set(0, i, Tapered.middlegame(start.get(i)));
      rows.set(ROWS, i, Tapered.endgame(start.get(i)));
    }
    int[][] factors = new int[rows.count()][];
    Arrays.setAll(factors, row -> new int[] {row});
    float[] limits = new float[factors.length];
    Arrays.fill(limits, Short.MAX_VALUE);
    weights = new WeightTable(rows, factors, limits);
  }

  Weights result() {
    Rows rows = weights.rows();
    long[] table = new long[Term.WEIGHT_COUNT];
    Arrays.setAll(
        table, i -> Tapered.of(Math.round(rows.get(0, i)), Math.round(rows.get(ROWS, i))));
    return new Weights(table);
  }

  @Override
  public List<Part> parts() {
    return List.of(this);
  }

  @Override
  public WeightTable weights() {
    return weights;
  }

  @Override
  public List<Span> saved() {
    return List.of(new Span(0, 0, Term.WEIGHT_COUNT), new Span(0, ROWS, Term.WEIGHT_COUNT));
  }

  @Override
  public Encoder newEncoder() {
    Handcrafted tracer = new Handcrafted(start);
    return (board, startsRun, samples) -> encode(board, tracer.trace(board), samples);
  }

  @Override
  public void markRows(char[] samples, int start, boolean[] used) {
    if (!used[0]) {
      Arrays.fill(used, true);
    }
  }

  @Override
  public void forward(Batch batch, float[] logOdds) {
    char[] samples = batch.samples();
    for (int sample = 0; sample < batch.size(); sample++) {
      int at = batch.start(sample);
      float middlegame = 0;
      float endgame = 0;
      for (int i = at + 2; i < end(samples, at); i += 2) {
        middlegame += weights.rows().get(0, samples[i]) * (short) samples[i + 1];
        endgame += weights.rows().get(ROWS, samples[i]) * (short) samples[i + 1];
      }
      logOdds[sample] =
          (endgame + middlegameShare(samples, at) * (middlegame - endgame)) / Evaluator.SCALE;
    }
  }

  @Override
  public void backward(Batch batch, float[] slopes, Rows gradient) {
    char[] samples = batch.samples();
    for (int sample = 0; sample < batch.size(); sample++) {
      int at = batch.start(sample);
      for (int i = at + 2; i < end(samples, at); i += 2) {
        float change = slopes[sample] * (short) samples[i + 1] / Evaluator.SCALE;
        gradient.increase(0, samples[i], change * middlegameShare(samples, at));
        gradient.increase(ROWS, samples[i], change * (1 - middlegameShare(samples, at)));
      }
    }
  }

  private static void encode(Board board, Trace trace, CharList sample) {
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

  private static float middlegameShare(char[] samples, int start) {
    return (float) samples[start] / Tapered.FULL_PHASE;
  }

  private static int end(char[] samples, int start) {
    return start + 2 + 2 * samples[start + 1];
  }
}

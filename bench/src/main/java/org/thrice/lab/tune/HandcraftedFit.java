package org.thrice.lab.tune;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.thrice.board.Board;
import org.thrice.board.Color;
import org.thrice.eval.Evaluator;
import org.thrice.eval.Tapered;
import org.thrice.eval.handcrafted.Handcrafted;
import org.thrice.eval.handcrafted.Term;
import org.thrice.eval.handcrafted.Trace;
import org.thrice.eval.handcrafted.Weights;
import org.thrice.lab.learn.Lessons;
import org.thrice.lab.learn.Objective;

/**
 * The handcrafted evaluation as a linear model. Its parameters are changes to the starting weights,
 * middlegame and endgame, so that weight decay holds rarely seen weights where they were.
 */
final class HandcraftedFit implements Objective {
  private static final int WEIGHTS = Term.WEIGHT_COUNT;

  private final Weights start;
  private final Handcrafted tracer;
  private final float[][] changes = new float[2][WEIGHTS];
  private final float[][] weights = new float[2][WEIGHTS];
  private final float[][][] gradients;
  private final List<Sample> training = new ArrayList<>();
  private final List<Sample> validation = new ArrayList<>();

  /** A position from White's side; each count is {@code balance << 16 | index}. */
  private static final class Sample {
    final int[] counts;
    final float middlegameShare;
    final float target;

    Sample(int[] counts, float middlegameShare, float target) {
      this.counts = counts;
      this.middlegameShare = middlegameShare;
      this.target = target;
    }
  }

  HandcraftedFit(Weights start, int workers) {
    this.start = start;
    tracer = new Handcrafted(start);
    gradients = new float[workers][2][WEIGHTS];
  }

  void add(Board board, Lessons.Lesson lesson) {
    Trace trace = tracer.trace(board);
    IntArrayList counts = new IntArrayList();
    for (int index = 0; index < WEIGHTS; index++) {
      if (trace.balance(index) != 0) {
        counts.add(trace.balance(index) << 16 | index);
      }
    }
    float target = board.sideToMove() == Color.WHITE ? lesson.target() : 1 - lesson.target();
    float share = (float) trace.phase() / Tapered.FULL_PHASE;
    (lesson.heldOut() ? validation : training).add(new Sample(counts.toIntArray(), share, target));
  }

  Weights result() {
    long[] table = new long[WEIGHTS];
    Arrays.setAll(table, i -> Tapered.of(Math.round(weights[0][i]), Math.round(weights[1][i])));
    return new Weights(table);
  }

  @Override
  public float[][] parameters() {
    return changes;
  }

  @Override
  public void refresh() {
    for (int i = 0; i < WEIGHTS; i++) {
      weights[0][i] = Tapered.middlegame(start.get(i)) + changes[0][i];
      weights[1][i] = Tapered.endgame(start.get(i)) + changes[1][i];
    }
  }

  @Override
  public int trainingSize() {
    return training.size();
  }

  @Override
  public int validationSize() {
    return validation.size();
  }

  @Override
  public float learn(int worker, int index) {
    Sample sample = training.get(index);
    float expected = predict(sample);
    float error = expected - sample.target;
    float slope = 2 * error * expected * (1 - expected) / Evaluator.SCALE;
    for (int count : sample.counts) {
      gradients[worker][0][count & 0xFFFF] += slope * (count >> 16) * sample.middlegameShare;
      gradients[worker][1][count & 0xFFFF] += slope * (count >> 16) * (1 - sample.middlegameShare);
    }
    return error * error;
  }

  @Override
  public float validate(int worker, int index) {
    float error = predict(validation.get(index)) - validation.get(index).target;
    return error * error;
  }

  @Override
  public float[][] takeGradient() {
    float[][] total = new float[2][WEIGHTS];
    for (float[][] gradient : gradients) {
      for (int i = 0; i < WEIGHTS; i++) {
        total[0][i] += gradient[0][i];
        total[1][i] += gradient[1][i];
      }
      Arrays.fill(gradient[0], 0);
      Arrays.fill(gradient[1], 0);
    }
    return total;
  }

  private float predict(Sample sample) {
    float middlegame = 0;
    float endgame = 0;
    for (int count : sample.counts) {
      middlegame += weights[0][count & 0xFFFF] * (count >> 16);
      endgame += weights[1][count & 0xFFFF] * (count >> 16);
    }
    float score = endgame + sample.middlegameShare * (middlegame - endgame);
    return Lessons.expectedScore(score / Evaluator.SCALE);
  }
}

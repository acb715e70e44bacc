package org.thrice.lab.train;

import java.util.Arrays;
import org.thrice.eval.nnue.Features;
import org.thrice.eval.nnue.Shape;
import org.thrice.lab.learn.FloatRows;
import org.thrice.lab.learn.Model;

/** One thread's forward and backward passes through the network. */
final class Backprop implements Model.Pass {
  private final Features features;
  private final float[][] rows;
  private final float[][] gradient;
  private final float[][] hidden;
  private final Shape shape;
  private final InputGradient inputGradient;
  private char[] samples = {};
  private int start;

  Backprop(Features features, float[][] rows, float[][] gradient) {
    this.features = features;
    this.rows = rows;
    this.gradient = gradient;
    shape = features.shape();
    hidden = new float[2][shape.width()];
    inputGradient = new InputGradient(gradient, shape.width());
  }

  @Override
  public float forward(char[] samples, int start) {
    this.samples = samples;
    this.start = start;
    float output = rows[Factors.biasRow(features)][head()];
    for (int side = 0; side < 2; side++) {
      Arrays.fill(hidden[side], 0);
      FloatRows.addAll(
          hidden[side], shape.width(), rows, samples, firstPiece(side), firstAspect(side));
      FloatRows.addAll(
          hidden[side],
          shape.aspectWidth(),
          rows,
          samples,
          firstAspect(side),
          firstPiece(side + 1));
      output += FloatRows.activate(hidden[side], rows[features.outputRow(head(), side)]);
    }
    return output;
  }

  @Override
  public void backward(float slope) {
    gradient[Factors.biasRow(features)][head()] += slope;
    for (int side = 0; side < 2; side++) {
      int row = features.outputRow(head(), side);
      FloatRows.backpropagate(hidden[side], rows[row], gradient[row], slope);
      inputGradient.add(hidden[side], samples, firstPiece(side), firstPiece(side + 1));
    }
  }

  @Override
  public void finish() {
    inputGradient.flush();
  }

  private int head() {
    return samples[start];
  }

  private int firstPiece(int side) {
    return start + NetworkModel.SAMPLE_HEADER + side * (samples[start + 1] + samples[start + 2]);
  }

  private int firstAspect(int side) {
    return firstPiece(side) + samples[start + 1];
  }
}

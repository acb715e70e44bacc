package org.thrice.lab.train;

import static org.thrice.lab.train.SampleEncoder.aspects;
import static org.thrice.lab.train.SampleEncoder.came;
import static org.thrice.lab.train.SampleEncoder.end;
import static org.thrice.lab.train.SampleEncoder.startsEmpty;
import static org.thrice.lab.train.SampleEncoder.went;

import org.thrice.board.Color;
import org.thrice.eval.nnue.Features;
import org.thrice.lab.learn.Batch;
import org.thrice.lab.learn.Model;
import org.thrice.lab.learn.Rows;
import org.thrice.lab.learn.WeightTable;

/** The forward and backward passes through {@link Rows#LENGTH} of each side's hidden units. */
final class Strip implements Model.Part {
  private final WeightTable table;
  private final Rows weights;
  private final Features features;
  private final boolean hasBiases;
  private final boolean hasAspects;

  /** By viewer: forwards the sum of its pieces, and backwards the gradient of that sum. */
  private final Rows pieces = new Rows(2);

  /** For each sample of the batch, White's hidden units and Black's. */
  private Rows hidden = new Rows(0);

  Strip(Features features, int firstUnit, WeightTable table) {
    this.features = features;
    this.table = table;
    weights = table.rows();
    hasBiases = firstUnit == 0;
    hasAspects = firstUnit < features.shape().aspectWidth();
  }

  @Override
  public WeightTable weights() {
    return table;
  }

  @Override
  public void forward(Batch batch, float[] logOdds) {
    if (hidden.count() < 2 * batch.size()) {
      hidden = new Rows(2 * batch.size());
    }
    for (int sample = 0; sample < batch.size(); sample++) {
      logOdds[sample] = forward(batch.samples(), batch.start(sample), 2 * sample);
    }
  }

  private float forward(char[] samples, int start, int layers) {
    float sum = hasBiases ? weights.get(Factors.biasRow(features), samples[start]) : 0;
    for (int viewer = Color.WHITE; viewer <= Color.BLACK; viewer++) {
      int view = SampleEncoder.view(samples, start, viewer);
      if (startsEmpty(samples, view)) {
        pieces.clear(viewer);
      }
      pieces.gather(viewer, weights, samples, came(view), went(samples, view), 1);
      pieces.gather(viewer, weights, samples, went(samples, view), aspects(samples, view), -1);
      int layer = layers + viewer;
      hidden.copy(layer, pieces, viewer);
      if (hasAspects) {
        hidden.gather(layer, weights, samples, aspects(samples, view), end(samples, view), 1);
      }
      hidden.clip(layer, 0, 1);
      sum += hidden.weighSquares(layer, weights, outputRow(samples, start, viewer));
    }
    return sum;
  }

  /** Runs are taken first to last, since the processor fetches memory ahead only that way. */
  @Override
  public void backward(Batch batch, float[] slopes, Rows gradient) {
    char[] samples = batch.samples();
    for (int sample = 0, first = 0; sample < batch.size(); sample++) {
      backToHidden(samples, batch.start(sample), 2 * sample, slopes[sample], gradient);
      if (sample + 1 == batch.size() || SampleEncoder.startsRun(samples, batch.start(sample + 1))) {
        // A piece gets the gradient of all the samples that it stays for, so this goes back in
        // time.
        pieces.clear(Color.WHITE);
        pieces.clear(Color.BLACK);
        for (int earlier = sample; earlier >= first; earlier--) {
          backToPieces(samples, batch.start(earlier), 2 * earlier, gradient);
        }
        first = sample + 1;
      }
    }
  }

  private void backToHidden(char[] samples, int start, int layers, float slope, Rows gradient) {
    if (hasBiases) {
      gradient.increase(Factors.biasRow(features), samples[start], slope);
    }
    for (int viewer = Color.WHITE; viewer <= Color.BLACK; viewer++) {
      int layer = layers + viewer;
      hidden.backpropagate(layer, weights, gradient, outputRow(samples, start, viewer), slope);
      if (hasAspects) {
        int view = SampleEncoder.view(samples, start, viewer);
        hidden.scatter(layer, gradient, samples, aspects(samples, view), end(samples, view), 1);
      }
    }
  }

  private void backToPieces(char[] samples, int start, int layers, Rows gradient) {
    for (int viewer = Color.WHITE; viewer <= Color.BLACK; viewer++) {
      int view = SampleEncoder.view(samples, start, viewer);
      pieces.add(viewer, hidden, layers + viewer, 1);
      pieces.scatter(viewer, gradient, samples, came(view), went(samples, view), 1);
      pieces.scatter(viewer, gradient, samples, went(samples, view), aspects(samples, view), -1);
      if (startsEmpty(samples, view)) {
        pieces.clear(viewer);
      }
    }
  }

  private int outputRow(char[] samples, int start, int viewer) {
    return features.outputRow(samples[start], viewer ^ samples[start + 1]);
  }
}

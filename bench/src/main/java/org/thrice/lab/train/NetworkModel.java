package org.thrice.lab.train;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.jspecify.annotations.Nullable;
import org.thrice.board.Color;
import org.thrice.board.Piece;
import org.thrice.board.Square;
import org.thrice.eval.nnue.Features;
import org.thrice.eval.nnue.Network;
import org.thrice.eval.nnue.Shape;
import org.thrice.lab.learn.Batch;
import org.thrice.lab.learn.Checkpoint;
import org.thrice.lab.learn.Model;
import org.thrice.lab.learn.Rows;
import org.thrice.lab.learn.WeightTable;

/** The network in floating point, as a sum of {@link Strip}s. */
final class NetworkModel implements Model {
  /** Keeps every weight, and the sum over a full board, within 16 bits once quantised. */
  private static final float MAX_WEIGHT = (float) Network.MAX_OUTPUT_WEIGHT / Network.OUTPUT_SCALE;

  private static final float MAX_ASPECT_WEIGHT =
      (float) Network.MAX_ASPECT_WEIGHT / Network.HIDDEN_SCALE;

  private static final float FIRST_INPUT_SPREAD = 0.02f;
  private static final float FIRST_HIDDEN_VALUE = 0.15f;

  private final Features features;
  private final Factors factors;
  private final boolean centred;
  private final List<Strip> strips = new ArrayList<>();

  NetworkModel(Checkpoint.Run run, @Nullable Network parent, long seed) {
    Shape shape = run.shape();
    centred = run.centred();
    features = new Features(shape);
    factors = new Factors(features);
    float[] limits = limits();
    for (int unit = 0; unit < shape.width(); unit += Rows.LENGTH) {
      Rows start = Quantisation.strip(features, unit, parent);
      strips.add(new Strip(features, unit, new WeightTable(start, factors.at(unit), limits)));
    }
    Random random = new Random(seed);
    for (int unit = parent == null ? 0 : parent.shape().width(); unit < shape.width(); unit++) {
      initialise(unit, random);
    }
  }

  /** Returns the quantised network as a file. */
  byte[] export() {
    return Quantisation.toFile(
        features, strips.stream().map(strip -> strip.weights().rows()).toList());
  }

  @Override
  public List<Strip> parts() {
    return strips;
  }

  @Override
  public List<Span> saved() {
    int[] lengths = factors.lengths();
    List<Span> spans = new ArrayList<>();
    for (int row = 0; row < lengths.length; row++) {
      for (int strip = 0; strip < lengths[row] / Rows.LENGTH; strip++) {
        spans.add(new Span(strip, row, Rows.LENGTH));
      }
    }
    return spans;
  }

  @Override
  public Encoder newEncoder() {
    return new SampleEncoder(features);
  }

  @Override
  public void markRows(char[] samples, int start, boolean[] used) {
    for (int viewer = 0; viewer < 2; viewer++) {
      int view = SampleEncoder.view(samples, start, viewer);
      for (int i = SampleEncoder.came(view), end = SampleEncoder.end(samples, view); i < end; i++) {
        mark(used, samples[i]);
      }
      mark(used, features.outputRow(samples[start], viewer));
    }
    mark(used, Factors.biasRow(features));
  }

  @Override
  public void calibrate(Batch batch) {
    if (centred) {
      float[] frequencies = SampleEncoder.frequencies(batch, features);
      strips.forEach(strip -> strip.weights().centre(factors.ownKingFactor(), frequencies));
    }
  }

  /** A run of an old checkpoint, which is not centred, goes on with the limits that it had. */
  private float[] limits() {
    float[] limits = new float[Factors.biasRow(features) + 1];
    Arrays.fill(limits, MAX_WEIGHT);
    if (centred) {
      Arrays.fill(limits, features.aspectRow(0, 0), features.outputRow(0, 0), MAX_ASPECT_WEIGHT);
    }
    return limits;
  }

  /** All threads mark one array, and a needless store would take its cache line from the others. */
  private static void mark(boolean[] used, int row) {
    if (!used[row]) {
      used[row] = true;
    }
  }

  /** The two sides' outputs start as opposites, as they would be but for the right to move. */
  private void initialise(int unit, Random random) {
    Rows parameters = strips.get(unit / Rows.LENGTH).weights().parameters();
    int column = unit % Rows.LENGTH;
    for (int input = 0; input < Features.ROWS_PER_BUCKET; input++) {
      // The viewer's king is in every hidden sum exactly once, so it can carry a bias.
      boolean ownKing = input / Square.COUNT == Piece.of(Color.WHITE, Piece.KING);
      float noise = (float) random.nextGaussian() * FIRST_INPUT_SPREAD;
      parameters.set(
          factors.squareFactor(input), column, noise + (ownKing ? FIRST_HIDDEN_VALUE : 0));
    }
    float output = (unit % 2 == 0 ? 3 : -3) / (float) Math.sqrt(features.shape().width());
    parameters.set(factors.outputFactor(0), column, output);
    parameters.set(factors.outputFactor(1), column, -output);
  }
}

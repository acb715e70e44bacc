package org.thrice.eval.nnue;

import java.util.Arrays;
import org.thrice.board.Board;
import org.thrice.board.Color;
import org.thrice.eval.Evaluator;

/** NNUE: the evaluation by an efficiently updated neural {@link Network}. */
public final class Nnue implements Evaluator {
  private final Network network;
  private final Features features;
  private final Kernels kernels;
  private final Accumulators[] accumulators;
  private final AspectInputs aspects;

  /** Where an aspect's row 0 would begin, if all rows were as narrow as the aspects'. */
  private final int aspectOrigin;

  /** The hidden units that the aspects feed. */
  private final short[] hidden;

  /** By head and side, where the output weights begin. */
  private final int[] outputOffsets = new int[2 * Features.HEADS];

  public Nnue(Network network, Kernels kernels) {
    this.network = network;
    this.kernels = kernels;
    features = network.features;
    accumulators =
        new Accumulators[] {
          new Accumulators(network, kernels, Color.WHITE),
          new Accumulators(network, kernels, Color.BLACK)
        };
    aspects = new AspectInputs(features);
    int aspectWidth = network.shape().aspectWidth();
    int firstRow = features.aspectRow(0, 0);
    aspectOrigin = features.offset(firstRow) - firstRow * aspectWidth;
    hidden = Kernels.newRow(aspectWidth);
    Arrays.setAll(outputOffsets, i -> features.offset(features.outputRow(i / 2, i % 2)));
  }

  @Override
  public int evaluate(Board board) {
    int us = board.sideToMove();
    int them = Color.opposite(us);
    short[] ours = accumulators[us].current(board);
    short[] theirs = accumulators[them].current(board);
    int count = aspects.find(board);
    int head = Features.head(board);
    long sum =
        output(us, ours, count, outputOffsets[2 * head])
            + output(them, theirs, count, outputOffsets[2 * head + 1]);
    long output = sum / Network.HIDDEN_SCALE + network.outputBiases[head];
    long score = output * SCALE / (Network.HIDDEN_SCALE * Network.OUTPUT_SCALE);
    return (int) Math.max(-LIMIT, Math.min(LIMIT, score));
  }

  /** Returns one side's share of the output. */
  private long output(int viewer, short[] pieces, int count, int outputRow) {
    short[] weights = network.weights;
    int from = AspectInputs.listStart(viewer);
    kernels.addRows(hidden, pieces, weights, aspectOrigin, aspects.rows(), from, from + count);
    long sum = kernels.output(hidden, Kernels.LEAD, weights, outputRow);
    return hidden.length == pieces.length
        ? sum
        : sum + kernels.output(pieces, hidden.length, weights, outputRow);
  }
}

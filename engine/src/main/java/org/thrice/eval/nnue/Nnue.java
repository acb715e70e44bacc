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

  /** By viewer, the sums of the piece inputs. */
  private final short[][] pieces = new short[2][];

  /** By viewer, the hidden units that the aspects feed. */
  private final short[][] hidden = new short[2][];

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
    Arrays.setAll(hidden, viewer -> Kernels.newRow(network.shape().aspectWidth()));
    Arrays.setAll(outputOffsets, i -> features.offset(features.outputRow(i / 2, i % 2)));
  }

  @Override
  public int evaluate(Board board) {
    int us = board.sideToMove();
    int them = Color.opposite(us);
    pieces[us] = accumulators[us].current(board);
    pieces[them] = accumulators[them].current(board);
    aspects.find(board);
    network.aspectWeights.add(kernels, aspects, Color.WHITE, hidden, pieces);
    network.aspectWeights.add(kernels, aspects, Color.BLACK, hidden, hidden);
    int head = Features.head(board);
    long sum = output(us, outputOffsets[2 * head]) + output(them, outputOffsets[2 * head + 1]);
    long output = sum / Network.HIDDEN_SCALE + network.outputBiases[head];
    long score = output * SCALE / (Network.HIDDEN_SCALE * Network.OUTPUT_SCALE);
    return (int) Math.max(-LIMIT, Math.min(LIMIT, score));
  }

  /** Returns one side's share of the output. */
  private long output(int viewer, int outputRow) {
    int fed = hidden[viewer].length;
    long sum = kernels.output(hidden[viewer], Kernels.LEAD, network.weights, outputRow);
    return fed == pieces[viewer].length
        ? sum
        : sum + kernels.output(pieces[viewer], fed, network.weights, outputRow);
  }
}

package org.thrice.eval;

import org.thrice.board.Board;
import org.thrice.board.Color;

/** The evaluation by an efficiently updated {@link Network}. */
public final class NetworkEvaluator implements Evaluator {
  private final Network network;
  private final Kernels kernels;
  private final Features features = new Features();
  private final Accumulators[] accumulators;

  public NetworkEvaluator(Network network, Kernels kernels) {
    this.network = network;
    this.kernels = kernels;
    accumulators =
        new Accumulators[] {
          new Accumulators(network, kernels, Color.WHITE),
          new Accumulators(network, kernels, Color.BLACK)
        };
  }

  @Override
  public int evaluate(Board board) {
    int us = board.sideToMove();
    int them = Color.opposite(us);
    features.prepare(board);
    int ourChecks = features.checkState(board, us);
    int theirChecks = features.checkState(board, them);
    int head = Features.head(ourChecks, theirChecks);
    long sum =
        (long) activate(accumulators[us].current(board), ourChecks, theirChecks, 2 * head)
            + activate(accumulators[them].current(board), theirChecks, ourChecks, 2 * head + 1);
    long output = sum / Network.HIDDEN_SCALE + network.outputBiases[head];
    long score = output * SCALE / (Network.HIDDEN_SCALE * Network.OUTPUT_SCALE);
    return (int) Math.max(-LIMIT, Math.min(LIMIT, score));
  }

  private int activate(short[] pieces, int ownChecks, int enemyChecks, int outputRow) {
    return kernels.activate(
        pieces,
        network.inputWeights[Features.ownChecks(ownChecks)],
        network.inputWeights[Features.enemyChecks(enemyChecks)],
        network.outputWeights[outputRow]);
  }
}

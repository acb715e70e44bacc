package org.thrice.eval.nnue;

import org.thrice.board.Board;
import org.thrice.board.Color;
import org.thrice.eval.Evaluator;

/** The evaluation by an efficiently updated {@link Network}. */
public final class Nnue implements Evaluator {
  private final Network network;
  private final Kernels kernels;
  private final Aspects aspects = new Aspects();
  private final Accumulators[] accumulators;
  private final short[] hidden;

  public Nnue(Network network, Kernels kernels) {
    this.network = network;
    this.kernels = kernels;
    hidden = new short[network.width()];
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
    aspects.survey(board);
    int head = Features.head(board);
    long sum = (long) activate(board, us, 2 * head) + activate(board, them, 2 * head + 1);
    long output = sum / Network.HIDDEN_SCALE + network.outputBiases[head];
    long score = output * SCALE / (Network.HIDDEN_SCALE * Network.OUTPUT_SCALE);
    return (int) Math.max(-LIMIT, Math.min(LIMIT, score));
  }

  private int activate(Board board, int viewer, int outputRow) {
    short[][] rows = network.inputWeights;
    short[] pieces = accumulators[viewer].current(board);
    int enemy = Color.opposite(viewer);
    kernels.addAspects(hidden, pieces, rows, Features.ownAspect(0), aspects.of(viewer));
    kernels.addAspects(hidden, hidden, rows, Features.enemyAspect(0), aspects.of(enemy));
    return kernels.activate(hidden, network.outputWeights[outputRow]);
  }
}

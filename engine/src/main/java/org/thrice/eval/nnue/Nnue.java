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
  private final Attacker[] attackers = Attacker.pair();
  private final Aspect[] aspects;
  private final int aspectWidth;

  /**
   * Where each aspect's weights begin: at even places as the viewer's own, at odd as the enemy's.
   */
  private final int[] firstOffsets;

  /** By viewer and in the same order, where the weights of the aspects' present states begin. */
  private final int[][] offsets;

  public Nnue(Network network, Kernels kernels) {
    this.network = network;
    this.kernels = kernels;
    features = network.features;
    accumulators =
        new Accumulators[] {
          new Accumulators(network, kernels, Color.WHITE),
          new Accumulators(network, kernels, Color.BLACK)
        };
    aspects = network.shape().aspects().toArray(Aspect[]::new);
    aspectWidth = network.shape().aspectWidth();
    firstOffsets = new int[2 * aspects.length];
    Arrays.setAll(firstOffsets, i -> features.offset(features.aspectRow(i % 2, i / 2)));
    offsets = new int[2][firstOffsets.length];
  }

  @Override
  public int evaluate(Board board) {
    findAspects(board);
    int us = board.sideToMove();
    int head = Features.head(board);
    long sum = (long) output(board, us, head, 0) + output(board, Color.opposite(us), head, 1);
    long output = sum / Network.HIDDEN_SCALE + network.outputBiases[head];
    long score = output * SCALE / (Network.HIDDEN_SCALE * Network.OUTPUT_SCALE);
    return (int) Math.max(-LIMIT, Math.min(LIMIT, score));
  }

  private void findAspects(Board board) {
    Attacker.survey(attackers, board);
    for (int i = 0; i < aspects.length; i++) {
      int white = aspects[i].state(board, attackers[Color.WHITE]) * aspectWidth;
      int black = aspects[i].state(board, attackers[Color.BLACK]) * aspectWidth;
      offsets[Color.WHITE][2 * i] = firstOffsets[2 * i] + white;
      offsets[Color.WHITE][2 * i + 1] = firstOffsets[2 * i + 1] + black;
      offsets[Color.BLACK][2 * i] = firstOffsets[2 * i] + black;
      offsets[Color.BLACK][2 * i + 1] = firstOffsets[2 * i + 1] + white;
    }
  }

  private int output(Board board, int viewer, int head, int side) {
    short[] pieces = accumulators[viewer].current(board);
    int outputRow = features.offset(features.outputRow(head, side));
    return kernels.output(pieces, network.weights, offsets[viewer], aspectWidth, outputRow);
  }
}

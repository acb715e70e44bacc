package org.thrice.lab.tune;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Locale;
import org.thrice.board.Board;
import org.thrice.board.CheckFinder;
import org.thrice.board.MoveGenerator;
import org.thrice.eval.policy.MoveFeature;
import org.thrice.eval.policy.MoveFeatures;
import org.thrice.eval.policy.Policy;

/**
 * The {@link Policy} in floating point: softmax regression, fitted by AdaGrad as the games come.
 */
final class PolicyModel {
  private static final float RATE = 0.08f;

  /** Keeps a rare feature's first steps small. */
  private static final float FIRST_SQUARES = 0.5f;

  private final float[] weights = new float[MoveFeature.WEIGHTS];
  private final float[] squaredGradients = new float[MoveFeature.WEIGHTS];
  private final float[] gradient = new float[MoveFeature.WEIGHTS];
  private int positions;
  private int firstGuesses;
  private double loss;

  PolicyModel() {
    Arrays.fill(squaredGradients, FIRST_SQUARES);
  }

  /** Learns from a position if its best move is a quiet one, or only tests itself on it. */
  void add(Board board, int bestMove, boolean heldOut) {
    CheckFinder checks = CheckFinder.of(board, board.sideToMove());
    IntArrayList moves = IntArrayList.wrap(MoveGenerator.legalMoves(board));
    moves.removeIf((int move) -> board.isNoisy(move) || checks.givesCheck(move));
    int best = moves.indexOf(bestMove);
    if (best < 0) {
      return;
    }
    MoveFeatures features = new MoveFeatures(board);
    features.prepare();
    int[][] indices = new int[moves.size()][];
    Arrays.setAll(indices, i -> features.indices(moves.getInt(i)));
    double[] chances = softmax(indices);
    if (heldOut) {
      positions++;
      loss -= Math.log(chances[best]);
      firstGuesses += Arrays.stream(chances).allMatch(other -> other <= chances[best]) ? 1 : 0;
    } else {
      chances[best] -= 1;
      descend(indices, chances);
    }
  }

  String describeFit() {
    return String.format(
        Locale.ROOT,
        "%d positions held out, log loss %.4f, the best quiet move first in %.1f%%",
        positions,
        loss / positions,
        100.0 * firstGuesses / positions);
  }

  byte[] export() {
    if (positions == 0) {
      throw new IllegalArgumentException("there are too few games to learn from and validate on");
    }
    ByteBuffer file = ByteBuffer.allocate(Short.BYTES * weights.length);
    for (float weight : weights) {
      file.putShort((short) Math.round(weight * Policy.SCALE));
    }
    return file.array();
  }

  private double[] softmax(int[][] indices) {
    double[] chances = new double[indices.length];
    double total = 0;
    for (int move = 0; move < chances.length; move++) {
      float logit = 0;
      for (int index : indices[move]) {
        logit += weights[index];
      }
      chances[move] = Math.exp(logit);
      total += chances[move];
    }
    for (int move = 0; move < chances.length; move++) {
      chances[move] /= total;
    }
    return chances;
  }

  /** Moves share features, so the gradient is summed before any step is taken. */
  private void descend(int[][] indices, double[] slopes) {
    for (int move = 0; move < slopes.length; move++) {
      for (int index : indices[move]) {
        gradient[index] += (float) slopes[move];
      }
    }
    for (int[] move : indices) {
      for (int index : move) {
        squaredGradients[index] += gradient[index] * gradient[index];
        weights[index] -= RATE * gradient[index] / (float) Math.sqrt(squaredGradients[index]);
        gradient[index] = 0;
      }
    }
  }
}

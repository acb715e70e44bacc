package org.thrice.lab.train;

import it.unimi.dsi.fastutil.chars.CharList;
import java.util.List;
import java.util.Random;
import org.jspecify.annotations.Nullable;
import org.thrice.board.Bitboards;
import org.thrice.board.Board;
import org.thrice.board.Color;
import org.thrice.board.Piece;
import org.thrice.board.Square;
import org.thrice.eval.nnue.Aspect;
import org.thrice.eval.nnue.Attacker;
import org.thrice.eval.nnue.Features;
import org.thrice.eval.nnue.Network;
import org.thrice.eval.nnue.Shape;
import org.thrice.lab.learn.Model;
import org.thrice.lab.learn.WeightTable;

/**
 * The network in floating point. A sample is the head, the numbers of piece rows and of aspect rows
 * that each side has, and then those rows: first the mover's, then the other side's.
 */
final class NetworkModel implements Model {
  static final int SAMPLE_HEADER = 3;

  /** Keeps every weight, and the sum over a full board, within 16 bits once quantised. */
  private static final float MAX_WEIGHT = (float) Network.MAX_OUTPUT_WEIGHT / Network.OUTPUT_SCALE;

  private static final float FIRST_INPUT_SPREAD = 0.02f;
  private static final float FIRST_HIDDEN_VALUE = 0.15f;

  private final Features features;
  private final WeightTable weights;
  private final Attacker[] attackers = Attacker.pair();

  NetworkModel(Shape shape, @Nullable Network parent, long seed) {
    features = new Features(shape);
    Factors factors = new Factors(features);
    float[][] start = Quantisation.rows(features, parent);
    weights = new WeightTable(start, factors.byRow(), MAX_WEIGHT);
    initialise(factors, new Random(seed), parent == null ? 0 : parent.shape().width());
  }

  /** Returns the quantised network as a file. */
  byte[] export() {
    return Quantisation.toFile(features, weights.rows());
  }

  @Override
  public WeightTable weights() {
    return weights;
  }

  @Override
  public void encode(Board board, CharList sample) {
    Attacker.survey(attackers, board);
    List<Aspect> aspects = features.shape().aspects();
    sample.add((char) Features.head(board));
    sample.add((char) Long.bitCount(board.occupied()));
    sample.add((char) (2 * aspects.size()));
    for (int side = 0; side < 2; side++) {
      int viewer = board.sideToMove() ^ side;
      int view = features.view(viewer, board.kingSquare(viewer));
      for (long rest = board.occupied(); rest != 0; rest &= rest - 1) {
        int square = Bitboards.first(rest);
        sample.add((char) Features.pieceRow(view, board.pieceAt(square), square));
      }
      for (int owner = 0; owner < 2; owner++) {
        for (int i = 0; i < aspects.size(); i++) {
          int state = aspects.get(i).state(board, attackers[viewer ^ owner]);
          sample.add((char) (features.aspectRow(owner, i) + state));
        }
      }
    }
  }

  @Override
  public void markRows(char[] samples, int start, boolean[] used) {
    int first = start + SAMPLE_HEADER;
    int end = first + 2 * (samples[start + 1] + samples[start + 2]);
    for (int i = first; i < end; i++) {
      mark(used, samples[i]);
    }
    mark(used, features.outputRow(samples[start], 0));
    mark(used, features.outputRow(samples[start], 1));
    mark(used, Factors.biasRow(features));
  }

  /** All threads mark one array, and a needless store would take its cache line from the others. */
  private static void mark(boolean[] used, int row) {
    if (!used[row]) {
      used[row] = true;
    }
  }

  @Override
  public Pass newPass(float[][] gradient) {
    return new Backprop(features, weights.rows(), gradient);
  }

  /** The two sides' outputs start as opposites, as they would be but for the right to move. */
  private void initialise(Factors factors, Random random, int firstNewUnit) {
    float[][] parameters = weights.parameters();
    int width = features.shape().width();
    for (int unit = firstNewUnit; unit < width; unit++) {
      for (int input = 0; input < Features.ROWS_PER_BUCKET; input++) {
        // The viewer's king is in every hidden sum exactly once, so it can carry a bias.
        boolean ownKing = input / Square.COUNT == Piece.of(Color.WHITE, Piece.KING);
        parameters[factors.squareFactor(input)][unit] =
            (float) random.nextGaussian() * FIRST_INPUT_SPREAD + (ownKing ? FIRST_HIDDEN_VALUE : 0);
      }
      float output = (unit % 2 == 0 ? 3 : -3) / (float) Math.sqrt(width);
      parameters[factors.outputFactor(0)][unit] = output;
      parameters[factors.outputFactor(1)][unit] = -output;
    }
  }
}

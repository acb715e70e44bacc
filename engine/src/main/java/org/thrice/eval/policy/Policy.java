package org.thrice.eval.policy;

import java.nio.ByteBuffer;
import org.thrice.board.Board;
import org.thrice.eval.Resources;

/**
 * A learnt guess at how likely a quiet move is to be the best, before any search: a sum of weights,
 * one for each {@link MoveFeature}. Its file is the weights as big-endian 16-bit numbers.
 */
public final class Policy {
  /** The sum that stands for odds of e to 1. */
  public static final int SCALE = 256;

  private static final short[] WEIGHTS = new short[MoveFeature.WEIGHTS];

  static {
    byte[] file = Resources.read("policy.bin");
    if (file.length != Short.BYTES * WEIGHTS.length) {
      throw new IllegalStateException("the policy was fitted to other features; fit it again");
    }
    ByteBuffer.wrap(file).asShortBuffer().get(WEIGHTS);
  }

  private final MoveFeatures features;

  public Policy(Board board) {
    features = new MoveFeatures(board);
  }

  /** Gets ready for the position now on the board. */
  public void prepare() {
    features.prepare();
  }

  /** Returns a move's logit. Only the differences within a position mean something. */
  public int of(int move) {
    return features.sum(move, index -> WEIGHTS[index]);
  }
}

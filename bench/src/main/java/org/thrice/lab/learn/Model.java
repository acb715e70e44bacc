package org.thrice.lab.learn;

import it.unimi.dsi.fastutil.chars.CharList;
import org.thrice.board.Board;

/**
 * An evaluation in floating point, which the {@link Trainer} fits. A <em>sample</em> is a position
 * as a run of 16-bit numbers, whose meaning only the model knows.
 */
public interface Model {
  /** One thread's way through the model and back. */
  interface Pass {
    /** Returns the log-odds for the side to move in the sample that starts at an index. */
    float forward(char[] samples, int start);

    /** Adds the last sample's gradient, given the slope of the loss by the log-odds. */
    void backward(float slope);

    /** Adds what has been put off, at the end of a batch. */
    default void finish() {}
  }

  WeightTable weights();

  /** Returns how many weights at the end of each row only fill it up, and are not saved. */
  default int padding() {
    return 0;
  }

  /** Appends a position's sample. */
  void encode(Board board, CharList sample);

  /** Marks the rows of weights that a sample reads. */
  void markRows(char[] samples, int start, boolean[] used);

  /** Returns a pass that adds to a gradient, which is shaped like the rows of weights. */
  Pass newPass(float[][] gradient);
}

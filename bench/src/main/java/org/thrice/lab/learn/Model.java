package org.thrice.lab.learn;

import it.unimi.dsi.fastutil.chars.CharArrayList;
import java.util.List;
import org.thrice.board.Board;

/**
 * An evaluation in floating point, which the {@link Trainer} fits. A <em>sample</em> is a position
 * as 16-bit numbers, whose meaning only the model knows. Samples come in <em>runs</em>: a few that
 * follow each other in a game, so that each may build on the one before.
 */
public interface Model {
  /** One thread's way from boards to samples. */
  interface Encoder {
    void append(Board board, boolean startsRun, CharArrayList samples);
  }

  /** A term of the sum that the model is. It has weights of its own, and one thread at a time. */
  interface Part {
    WeightTable weights();

    /** Finds its share of the log-odds for the side to move in each sample. */
    void forward(Batch batch, float[] logOdds);

    /**
     * Adds to the weights' gradient, given the last batch and the loss's slopes by the log-odds.
     */
    void backward(Batch batch, float[] slopes, Rows gradient);
  }

  /** The start of a part's row of parameters. */
  record Span(int part, int row, int length) {}

  /** Returns the parts. They number their rows alike. */
  List<? extends Part> parts();

  /** Returns the parameters that a checkpoint keeps, in its order. */
  List<Span> saved();

  Encoder newEncoder();

  /** Marks the rows of weights that a sample reads. */
  void markRows(char[] samples, int start, boolean[] used);

  /** Sees typical samples before it learns: the same ones whenever a run is resumed. */
  default void calibrate(Batch batch) {}

  /** Brings all weights up to date with the parameters. */
  default void refresh() {
    parts().forEach(part -> part.weights().refresh());
  }
}

package org.thrice.eval.nnue;

import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.thrice.board.Color;

/**
 * Adds up the aspects' weights. An evaluation needs some fifty of their rows, and mostly waits for
 * the memory that they come from.
 *
 * <p>A state has one row in its owner's view and one in the opponent's. If bytes can hold all the
 * weights, the two are packed into one row of {@linkplain Kernels#pair pairs}, in half the memory.
 */
final class AspectWeights {
  private final short[] weights;

  // Where the rows of the owner's view begin, and those of the opponent's.
  private final int ownOrigin;
  private final int otherOrigin;

  private final short @Nullable [] pairs;

  AspectWeights(Features features, short[] weights) {
    this.weights = weights;
    ownOrigin = features.offset(features.aspectRow(0, 0));
    otherOrigin = features.offset(features.aspectRow(1, 0));
    int end = features.offset(features.outputRow(0, 0));
    boolean packable =
        features.shape().aspectWidth() % Kernels.PAIR_STEP == 0
            && IntStream.range(Kernels.LEAD + ownOrigin, Kernels.LEAD + end)
                .allMatch(i -> weights[i] == (byte) weights[i]);
    pairs = packable ? pack() : null;
  }

  private short[] pack() {
    short[] packed = Kernels.newRow(otherOrigin - ownOrigin);
    for (int i = Kernels.LEAD; i < packed.length; i++) {
      packed[i] = Kernels.pair(weights[ownOrigin + i], weights[otherOrigin + i]);
    }
    return packed;
  }

  /** Sets both viewers' targets to their sources, plus the states that one side has. */
  void add(Kernels kernels, AspectInputs inputs, int owner, short[][] targets, short[][] sources) {
    int other = Color.opposite(owner);
    int[] states = inputs.states();
    int from = inputs.start(owner);
    int to = inputs.end(owner);
    if (pairs != null) {
      kernels.addPairs(targets, sources, owner, pairs, states, from, to);
    } else {
      kernels.addRows(targets[owner], sources[owner], weights, ownOrigin, states, from, to);
      kernels.addRows(targets[other], sources[other], weights, otherOrigin, states, from, to);
    }
  }
}

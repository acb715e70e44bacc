package org.thrice.eval;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.thrice.board.Rules;

/**
 * A choice of evaluation, which makes an evaluator for each thread.
 *
 * @param network none for the handcrafted evaluation
 */
public record Evaluation(@Nullable Network network) implements Supplier<Evaluator> {
  public static final Evaluation HANDCRAFTED = new Evaluation(null);

  /** Returns what Thrice plays a variant with, unless it is told otherwise. */
  public static Evaluation standard(Rules rules) {
    return networkSuits(rules) ? new Evaluation(Network.builtIn()) : HANDCRAFTED;
  }

  /** Tells whether a network, which has learnt from Three-Check alone, is the stronger choice. */
  public static boolean networkSuits(Rules rules) {
    return rules.countsChecks();
  }

  @Override
  public Evaluator get() {
    return network == null
        ? new Handcrafted(Weights.builtIn())
        : new NetworkEvaluator(network, Kernels.fastest());
  }
}

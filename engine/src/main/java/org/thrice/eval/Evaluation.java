package org.thrice.eval;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.thrice.board.Rules;
import org.thrice.eval.handcrafted.Handcrafted;
import org.thrice.eval.handcrafted.Weights;
import org.thrice.eval.nnue.Kernels;
import org.thrice.eval.nnue.Network;
import org.thrice.eval.nnue.Nnue;

/**
 * A choice of evaluation, which makes an evaluator for each thread.
 *
 * @param network none for the handcrafted evaluation
 */
public record Evaluation(@Nullable Network network) implements Supplier<Evaluator> {
  public static final Evaluation HANDCRAFTED = new Evaluation(null);

  /** Returns what Thrice plays a variant with, unless it is told otherwise. */
  public static Evaluation standard(Rules rules) {
    return choose(rules, true, null);
  }

  /**
   * Returns a user's own network or else the built-in one, if one is wanted. But a network has
   * learnt from Three-Check alone, and is the weaker choice where checks don't count.
   */
  public static Evaluation choose(Rules rules, boolean useNetwork, @Nullable Network own) {
    if (!useNetwork || !rules.countsChecks()) {
      return HANDCRAFTED;
    }
    return new Evaluation(own == null ? Network.builtIn() : own);
  }

  @Override
  public Evaluator get() {
    return network == null
        ? new Handcrafted(Weights.builtIn())
        : new Nnue(network, Kernels.fastest());
  }
}

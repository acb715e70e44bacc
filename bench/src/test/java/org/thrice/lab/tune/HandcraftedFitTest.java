package org.thrice.lab.tune;

import org.junit.jupiter.api.Test;
import org.thrice.eval.handcrafted.Weights;
import org.thrice.lab.Gradients;

class HandcraftedFitTest {
  @Test
  void theGradientAgreesWithFiniteDifferences() {
    HandcraftedFit fit = new HandcraftedFit(Weights.builtIn(), 2);
    Gradients.teach(fit::add);
    Gradients.check(fit, 2, 1e-6);
  }
}

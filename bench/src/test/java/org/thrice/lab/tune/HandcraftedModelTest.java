package org.thrice.lab.tune;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;
import org.thrice.board.Board;
import org.thrice.eval.Evaluation;
import org.thrice.eval.Evaluator;
import org.thrice.eval.handcrafted.Weights;
import org.thrice.lab.Gradients;
import org.thrice.lab.learn.Model;
import org.thrice.search.Bench;

class HandcraftedModelTest {
  @Test
  void theGradientAgreesWithFiniteDifferences() {
    Gradients.check(new HandcraftedModel(Weights.builtIn()), 2, 1e-5);
  }

  @Test
  void theEngineComputesWhatTheTunerDoes() {
    Model model = new HandcraftedModel(Weights.builtIn());
    model.weights().refresh();
    for (Board board : Bench.positions()) {
      float tuner = Gradients.forward(model, model.newPass(new float[0][]), board);
      assertThat((float) Evaluation.HANDCRAFTED.get().evaluate(board))
          .isCloseTo(tuner * Evaluator.SCALE, within(1.5f));
    }
  }
}

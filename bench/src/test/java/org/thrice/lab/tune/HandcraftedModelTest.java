package org.thrice.lab.tune;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.thrice.board.Board;
import org.thrice.eval.Evaluation;
import org.thrice.eval.Evaluator;
import org.thrice.eval.handcrafted.Weights;
import org.thrice.lab.Gradients;

class HandcraftedModelTest {
  @Test
  void theGradientAgreesWithFiniteDifferences() {
    Gradients.check(new HandcraftedModel(Weights.builtIn()), 2, 1e-5);
  }

  @Test
  void theEngineComputesWhatTheTunerDoes() {
    float[] logOdds = Gradients.forward(new HandcraftedModel(Weights.builtIn()));
    List<Board> boards = Gradients.game();
    for (int i = 0; i < logOdds.length; i++) {
      assertThat((float) Evaluation.HANDCRAFTED.get().evaluate(boards.get(i)))
          .isCloseTo(logOdds[i] * Evaluator.SCALE, within(1.5f));
    }
  }
}

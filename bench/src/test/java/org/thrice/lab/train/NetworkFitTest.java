package org.thrice.lab.train;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.thrice.board.Board;
import org.thrice.eval.Evaluator;
import org.thrice.eval.nnue.Kernels;
import org.thrice.eval.nnue.NetworkFile;
import org.thrice.eval.nnue.Nnue;
import org.thrice.lab.Gradients;
import org.thrice.search.Bench;

class NetworkFitTest {
  private final NetworkFit fit = new NetworkFit(32, null, 2, 1);

  /** Every row gets weights of its own, so that a wrong index can't hide. */
  @BeforeEach
  void scramble() {
    Gradients.teach(fit::add);
    Random random = new Random(2);
    for (float[] row : fit.parameters()) {
      for (int i = 0; i < row.length; i++) {
        row[i] += (float) random.nextGaussian() * 0.025f;
      }
    }
    fit.refresh();
  }

  @Test
  void theGradientAgreesWithFiniteDifferences() {
    Gradients.check(fit, 0.0002f, 0.001);
  }

  @Test
  void theEngineComputesWhatTheTrainerDoes() {
    Evaluator engine = new Nnue(NetworkFile.decode(fit.export()), Kernels.fastest());
    List<Board> boards = Bench.positions();
    for (int i = 0; i < boards.size(); i++) {
      assertThat((float) engine.evaluate(boards.get(i)))
          .isCloseTo(fit.predict(i) * Evaluator.SCALE, within(25f));
    }
  }

  @Test
  void aChildStartsAsItsParent() {
    byte[] parent = fit.export();
    NetworkFit child = new NetworkFit(32, NetworkFile.decode(parent), 1, 7);
    child.refresh();
    assertThat(child.export()).isEqualTo(parent);
  }
}

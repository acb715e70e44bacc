package org.thrice.lab.train;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.thrice.board.Board;
import org.thrice.eval.Evaluation;
import org.thrice.eval.Evaluator;
import org.thrice.eval.nnue.Aspect;
import org.thrice.eval.nnue.Features;
import org.thrice.eval.nnue.Kernels;
import org.thrice.eval.nnue.Network;
import org.thrice.eval.nnue.NetworkFile;
import org.thrice.eval.nnue.Nnue;
import org.thrice.eval.nnue.Shape;
import org.thrice.lab.Gradients;
import org.thrice.lab.learn.Checkpoint;
import org.thrice.lab.learn.Model;
import org.thrice.lab.learn.Rows;
import org.thrice.search.Bench;

class NetworkModelTest {
  private static final String BUCKETS = "aabbcccc" + "dddd".repeat(6);

  private final NetworkModel model =
      model(new Shape(96, 32, BUCKETS, List.of(Aspect.SIEGE, Aspect.VICTIMS, Aspect.FORCES)), null);

  private static NetworkModel model(Shape shape, Network parent) {
    NetworkModel model = new NetworkModel(new Checkpoint.Run(shape, "test", true), parent, 1);
    model.calibrate(Gradients.batch(model));
    return model;
  }

  /** Every row gets weights of its own, so that a wrong index can't hide. */
  @BeforeEach
  void scramble() {
    Random random = new Random(2);
    for (Model.Part part : model.parts()) {
      Rows parameters = part.weights().parameters();
      for (int i = 0; i < parameters.count() * Rows.LENGTH; i++) {
        parameters.increase(0, i, (float) random.nextGaussian() * 0.02f);
      }
    }
    model.refresh();
  }

  @Test
  void theGradientAgreesWithFiniteDifferences() {
    Gradients.check(model, 0.0001f, 0.02);
  }

  @Test
  void theInputsFrequenciesAddUpToTheMenOnTheBoard() {
    Features features = new Features(NetworkFile.decode(model.export()).shape());
    float[] frequencies = SampleEncoder.frequencies(Gradients.batch(model), features);
    double men =
        Gradients.game().stream()
            .collect(Collectors.averagingInt(board -> Long.bitCount(board.occupied())));

    assertThat(IntStream.range(0, features.aspectRow(0, 0)).mapToDouble(i -> frequencies[i]).sum())
        .isCloseTo(men, within(0.001));
  }

  @Test
  void theEngineComputesWhatTheTrainerDoes() {
    float[] logOdds = Gradients.forward(model);
    List<Board> boards = Gradients.game();
    for (Kernels kernels : List.of(Kernels.fastest(), Kernels.scalar())) {
      Evaluator engine = new Nnue(NetworkFile.decode(model.export()), kernels);
      for (int i = 0; i < logOdds.length; i++) {
        assertThat((float) engine.evaluate(boards.get(i)))
            .isCloseTo(logOdds[i] * Evaluator.SCALE, within(25f));
      }
    }
  }

  @Test
  void theAspectsWeightsStayWithinAByte() {
    Features features = new Features(NetworkFile.decode(model.export()).shape());
    int aspectRow = features.aspectRow(1, 1);
    Rows parameters = model.parts().get(0).weights().parameters();
    parameters.set(aspectRow, 0, -5);
    parameters.set(0, 0, -5);
    model.refresh();

    Network network = NetworkFile.decode(model.export());
    assertThat(network.weight(aspectRow, 0)).isEqualTo(-127);
    assertThat(network.weight(0, 0)).isEqualTo(-506);
  }

  @Test
  void aChildWithMoreInputsStartsWithItsParentsScores() {
    Network parent = NetworkFile.decode(model.export());
    Shape larger = new Shape(96, 64, "abcdeeff" + "gggg".repeat(6), List.of(Aspect.values()));
    NetworkModel child = model(larger, parent);
    child.refresh();

    Evaluator before = new Evaluation(parent).get();
    Evaluator after = new Evaluation(NetworkFile.decode(child.export())).get();
    for (Board board : Bench.positions()) {
      assertThat(after.evaluate(board)).isEqualTo(before.evaluate(board));
    }
  }
}

package org.thrice.eval.nnue;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.thrice.board.Color;
import org.thrice.board.RandomGames;

class AspectWeightsTest {
  /** The first two rows are packed; the others have too large a weight, or too few units. */
  @ParameterizedTest
  @CsvSource({"128, -128, 127", "256, -128, 127", "128, -128, 128", "128, -129, 127", "96, -9, 9"})
  void eachViewGetsTheSumOfItsRows(int width, int least, int most) {
    Features features =
        new Features(
            new Shape(width, width, "a".repeat(32), List.of(Aspect.CHECKS, Aspect.VICTIMS)));
    short[] weights = Kernels.newRow(features.size());
    Random random = new Random(width);
    for (int i = 0; i < weights.length; i++) {
      weights[i] = (short) random.nextInt(least, most + 1);
    }
    AspectWeights aspectWeights = new AspectWeights(features, weights);
    AspectInputs inputs = new AspectInputs(features);
    short[][] sources = new short[2][];
    Arrays.setAll(sources, side -> Arrays.copyOf(weights, Kernels.LEAD + width));
    sources[Color.BLACK][Kernels.LEAD] = -3000;

    RandomGames.visit(
        12,
        100,
        board -> {
          inputs.find(board);
          int owner = board.sideToMove();
          for (Kernels kernels : List.of(Kernels.fastest(), Kernels.scalar())) {
            short[][] sums = {Kernels.newRow(width), Kernels.newRow(width)};
            aspectWeights.add(kernels, inputs, owner, sums, sources);
            for (int viewer = 0; viewer < 2; viewer++) {
              short[] expected = sources[viewer].clone();
              for (int i = inputs.start(owner); i < inputs.end(owner); i++) {
                int row = features.aspectRow(owner ^ viewer, 0) + inputs.states()[i];
                Kernels.scalar().addSigned(expected, weights, features.offset(row), 1);
              }
              assertThat(units(sums[viewer])).isEqualTo(units(expected));
            }
          }
        });
  }

  private static short[] units(short[] sum) {
    return Arrays.copyOfRange(sum, Kernels.LEAD, sum.length);
  }
}

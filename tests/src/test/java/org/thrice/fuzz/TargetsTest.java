package org.thrice.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class TargetsTest {
  private static final int MUTANTS = 100;

  @ParameterizedTest
  @EnumSource
  void seedsAreAcceptedAndTheirMutantsAtWorstRefused(Target target) throws IOException {
    Random random = new Random(1);
    int refused = 0;
    for (byte[] seed : target.seeds()) {
      assertThat(target.read(seed)).as(Arrays.toString(seed)).isTrue();
      for (int i = 0; i < MUTANTS; i++) {
        byte[] mutant = Arrays.copyOf(seed, seed.length + i % 2 * random.nextInt(-1, 99));
        mutant[random.nextInt(mutant.length)] = (byte) random.nextInt();
        refused += target.read(mutant) ? 0 : 1;
      }
    }
    assertThat(refused).isPositive();
  }

  @ParameterizedTest
  @ValueSource(strings = {"d4 %junk", "2(2... c5)", "d4 1t.art } $"})
  void junkInAVariationSpoilsNoWrittenGameWhereverTheLineBreaks(String junk) {
    for (int length = 1; length < 80; length++) {
      String game = "1. e4 ( {" + "x".repeat(length) + "} " + junk + " ) e5 *";
      assertThat(TextParsers.pgn(game.getBytes(UTF_8))).as(game).isTrue();
    }
  }
}

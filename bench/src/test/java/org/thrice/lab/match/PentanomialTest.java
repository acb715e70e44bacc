package org.thrice.lab.match;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import org.junit.jupiter.api.Test;

class PentanomialTest {
  /** A pair of decisive games, in which the opening gives White 150 Elo. */
  private static int pair(Random random, double elo) {
    return game(random, elo + 150) + game(random, elo - 150);
  }

  private static int game(Random random, double elo) {
    return random.nextDouble() < 1 / (1 + Math.pow(10, -elo / 400)) ? 2 : 0;
  }

  @Test
  void threeQuartersOfThePointsAre191Elo() {
    Pentanomial pairs = new Pentanomial();
    pairs.add(4);
    pairs.add(2);
    assertThat(pairs.elo(0)).isCloseTo(190.85, within(0.01));
  }

  @Test
  void pairsThatAllEndAlikeStillLeaveDoubt() {
    assertThat(tenPairsOf(4).toString()).contains("interval +140 to +Infinity");
    assertThat(tenPairsOf(2).toString()).contains("Elo +0, 95% interval -111 to +111");
    assertThat(tenPairsOf(0).toString()).contains("interval -Infinity to -140");
  }

  private static Pentanomial tenPairsOf(int halfPoints) {
    Pentanomial pairs = new Pentanomial();
    while (pairs.pairs() < 10) {
      pairs.add(halfPoints);
    }
    return pairs;
  }

  @Test
  void theIntervalHoldsTheTruthNineteenTimesInTwenty() {
    Random random = new Random(1);
    int held = 0;
    for (int match = 0; match < 2000; match++) {
      Pentanomial pairs = new Pentanomial();
      while (pairs.pairs() < 200) {
        pairs.add(pair(random, 0));
      }
      held += pairs.elo(-1) < 0 && pairs.elo(1) > 0 ? 1 : 0;
    }
    assertThat(held / 2000.0).isBetween(0.935, 0.965);
  }

  @Test
  void theSequentialTestPassesEqualEnginesAboutOnceInTwenty() {
    Random random = new Random(2);
    int passed = 0;
    for (int match = 0; match < 1000; match++) {
      Pentanomial pairs = new Pentanomial();
      while (Math.abs(pairs.logLikelihoodRatio(0, 40)) < Sprt.BOUND) {
        pairs.add(pair(random, 0));
      }
      passed += pairs.logLikelihoodRatio(0, 40) > 0 ? 1 : 0;
    }
    assertThat(passed / 1000.0).isBetween(0.02, 0.07);
  }
}

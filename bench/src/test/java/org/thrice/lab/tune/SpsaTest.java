package org.thrice.lab.tune;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.thrice.search.ParameterTable;

class SpsaTest {
  private static double strength(Map<String, Integer> setting) {
    return -Math.pow(setting.get("a") - 700, 2) / 1e5 - Math.pow(setting.get("b") - 20, 2) / 1e3;
  }

  @Test
  void noisyGamesLeadToTheOptimum() {
    List<ParameterTable.Entry> entries =
        List.of(
            new ParameterTable.Entry("a", 200, 0, 1000), new ParameterTable.Entry("b", 80, 0, 100));
    Spsa spsa = new Spsa(entries, 1, 5000, 0.01);
    Random random = new Random(1);
    while (spsa.round() < 5000) {
      double lead = strength(spsa.setting(1)) - strength(spsa.setting(-1));
      spsa.advance(lead + random.nextGaussian() > 0 ? 1 : -1);
    }
    assertThat(spsa.setting(0).get("a")).isBetween(630, 770);
    assertThat(spsa.setting(0).get("b")).isBetween(13, 27);
  }
}

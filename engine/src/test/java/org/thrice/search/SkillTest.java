package org.thrice.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SkillTest {
  @Test
  void theRangeOfRatingsHoldsEveryReleasedOne() {
    assertThat(Skill.MIN_ELO).isLessThanOrEqualTo(930);
    assertThat(Skill.MAX_ELO).isGreaterThanOrEqualTo(2560);
  }

  @Test
  void aHigherRatingNeverPlaysAtALowerLevel() {
    double[] levels =
        IntStream.rangeClosed(Skill.MIN_ELO, Skill.MAX_ELO)
            .mapToDouble(Skill::levelForElo)
            .toArray();
    assertThat(levels).isSorted().startsWith(0).endsWith(19);
  }

  @Test
  void aRatingOutOfRangePlaysAsTheNearestOne() {
    assertThat(Skill.levelForElo(Integer.MIN_VALUE)).isZero();
    assertThat(Skill.levelForElo(Integer.MAX_VALUE)).isEqualTo(19);
  }
}

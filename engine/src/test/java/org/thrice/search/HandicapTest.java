package org.thrice.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class HandicapTest {
  @Test
  void theRangeOfRatingsHoldsEveryReleasedOne() {
    assertThat(Handicap.MIN_ELO).isLessThanOrEqualTo(930);
    assertThat(Handicap.MAX_ELO).isGreaterThanOrEqualTo(2560);
  }

  @Test
  void aHigherRatingNeverPlaysAtALowerLevel() {
    double[] levels =
        IntStream.rangeClosed(Handicap.MIN_ELO, Handicap.MAX_ELO)
            .mapToDouble(Handicap::levelForElo)
            .toArray();
    assertThat(levels).isSorted().startsWith(0).endsWith(19);
  }

  @Test
  void aRatingOutOfRangePlaysAsTheNearestOne() {
    assertThat(Handicap.levelForElo(Integer.MIN_VALUE)).isZero();
    assertThat(Handicap.levelForElo(Integer.MAX_VALUE)).isEqualTo(19);
  }
}

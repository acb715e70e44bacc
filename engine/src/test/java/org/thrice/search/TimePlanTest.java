package org.thrice.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.junit.jupiter.api.Test;

class TimePlanTest {
  private static final long MILLI = 1_000_000;

  @Test
  void noPlanOutlastsTheClock() {
    Random random = new Random(12);
    for (int i = 0; i < 10_000; i++) {
      long remaining = random.nextInt(1 << random.nextInt(24)) - 5L;
      int overhead = random.nextInt(100);
      TimePlan plan =
          TimePlan.forClock(remaining, random.nextInt(5000), random.nextInt(50), overhead);
      assertThat(plan.limitNanos()).isBetween(0L, Math.max(0, remaining - overhead) * MILLI);
      assertThat(plan.targetNanos()).isBetween(0L, plan.limitNanos());
    }
  }

  @Test
  void suddenDeathLastsAHundredMovesAtTheFullOverhead() {
    long remaining = 60_000;
    for (int move = 0; move < 100; move++) {
      remaining -= TimePlan.forClock(remaining, 0, 0, 5).targetNanos() / MILLI + 5;
    }
    assertThat(remaining).isPositive();
  }

  @Test
  void aStableBestMoveGetsLessTimeAndAnOnlyMoveNone() {
    TimePlan plan = TimePlan.forClock(60_000, 0, 0, 0);
    RootMove best = new RootMove(1);
    best.score = 0;
    TimeManager timeManager = new TimeManager(plan, 20);
    long first = timeManager.targetNanos(best, 1000);
    assertThat(timeManager.targetNanos(best, 1000)).isLessThan(first);
    assertThat(new TimeManager(plan, 1).targetNanos(best, 1000)).isZero();
  }

  @Test
  void aLongGameOnTheIncrementKeepsACushion() {
    long clock = 1000;
    for (int move = 0; move < 300; move++) {
      clock -= TimePlan.forClock(clock, 10, 0, 20).limitNanos() / 1_000_000;
      assertThat(clock).isGreaterThan(150);
      clock += 10;
    }
  }
}

package org.thrice.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.thrice.Position;
import org.thrice.Side;

class ScoresheetTest {
  private static final Duration MINUTE = Duration.ofMinutes(1);

  private Duration now = Duration.ZERO;

  @Test
  void eachMoveIsRecordedWithTheTimeLeftAfterItsIncrement() {
    Scoresheet sheet = sheet(Position.start().play("e4"));
    play(sheet, 10, "e6");
    play(sheet, 1, "Nf3");
    assertThat(sheet.game().toString())
        .contains(
            "[TimeControl \"60+2\"]", "1. e4 e6 { [%clk 0:00:52] } 2. Nf3 { [%clk 0:01:01] }");
  }

  @Test
  void aFallenFlagLosesAndATakeBackRestoresTheClock() {
    Scoresheet sheet = sheet(Position.start());
    play(sheet, 30, "e4");
    play(sheet, 5, "e6");
    now = now.plusSeconds(31);
    assertThat(sheet.callFlag()).isFalse();
    now = now.plusSeconds(1);
    assertThat(sheet.callFlag()).isTrue();
    assertThat(sheet.game().toString()).contains("[Result \"0-1\"]", "Time forfeit");
    sheet.takeBack(Side.WHITE);
    assertThat(sheet.isOver()).isFalse();
    assertThat(sheet.clock().orElseThrow().left(Side.WHITE)).isEqualTo(MINUTE);
  }

  @Test
  void aLoneKingCannotWinOnTime() {
    Scoresheet sheet = sheet(Position.fromFen("4k3/8/8/8/8/8/8/3QK3 w - - 3+3 0 1"));
    now = MINUTE;
    sheet.callFlag();
    assertThat(sheet.game().result()).isEqualTo("1/2-1/2");
  }

  private Scoresheet sheet(Position start) {
    ChessClock clock = new ChessClock(MINUTE, MINUTE, Duration.ofSeconds(2));
    return new Scoresheet(start, "Anna", "Ben", Optional.of(clock), () -> now.toNanos());
  }

  private void play(Scoresheet sheet, int seconds, String move) {
    now = now.plusSeconds(seconds);
    sheet.play(sheet.position().parseMove(move));
  }
}

package org.thrice.report.text;

import java.time.Duration;
import org.thrice.Position;
import org.thrice.Side;
import org.thrice.play.ChessClock;
import org.thrice.play.Scoresheet;
import org.thrice.report.MoveText;
import org.thrice.report.Wording;

/** What a player is told during a game against the engine. */
public final class PlayText {
  private PlayText() {}

  /** Returns the prompt for a move, after the clock if there is one. */
  public static String question(Scoresheet sheet) {
    return sheet.clock().map(PlayText::clock).orElse("") + MoveText.number(sheet.position()) + " ";
  }

  /** Returns how a game that is over has ended: {@code White resigns: 0-1}. */
  public static String ending(Scoresheet sheet) {
    Position end = sheet.position();
    String how = sheet.forfeit().map(PlayText::forfeit).orElseGet(() -> Wording.state(end));
    return how + ": " + sheet.game().result() + "\n";
  }

  private static String forfeit(Scoresheet.Forfeit forfeit) {
    return Wording.side(forfeit.side()) + (forfeit.onTime() ? " is out of time" : " resigns");
  }

  private static String clock(ChessClock clock) {
    return "[White "
        + time(clock.left(Side.WHITE))
        + ", Black "
        + time(clock.left(Side.BLACK))
        + "] ";
  }

  /** Rounds up, so that 0:00 shows only when the time is gone. */
  private static String time(Duration left) {
    Duration shown = left.plusMillis(999);
    return Wording.format("%d:%02d", shown.toMinutes(), shown.toSecondsPart());
  }
}

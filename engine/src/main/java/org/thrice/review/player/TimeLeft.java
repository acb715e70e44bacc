package org.thrice.review.player;

import java.time.Duration;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.thrice.game.Comment;
import org.thrice.game.Ply;

/** The bands into which moves fall by the time on the player's clock. */
public enum TimeLeft {
  FROM_3_MINUTES(180),
  FROM_1_MINUTE(60),
  FROM_30_SECONDS(30),
  FROM_10_SECONDS(10),
  UNDER_10_SECONDS(0);

  private static final Pattern CLOCK =
      Pattern.compile("\\[%clk\\s++(\\d{1,4}):(\\d{1,2}):(\\d{1,2})");

  private final int leastSeconds;

  TimeLeft(int leastSeconds) {
    this.leastSeconds = leastSeconds;
  }

  public int leastSeconds() {
    return leastSeconds;
  }

  /** Reads a move's {@code [%clk 0:02:59]}, if it has one. */
  static Optional<TimeLeft> at(Ply ply) {
    return ply.all(Comment.class).stream()
        .flatMap(comment -> CLOCK.matcher(comment.text()).results())
        .findFirst()
        .map(TimeLeft::seconds)
        .flatMap(left -> Stream.of(values()).filter(band -> left >= band.leastSeconds).findFirst());
  }

  private static long seconds(MatchResult clock) {
    return Duration.ofHours(Integer.parseInt(clock.group(1)))
        .plusMinutes(Integer.parseInt(clock.group(2)))
        .plusSeconds(Integer.parseInt(clock.group(3)))
        .toSeconds();
  }
}

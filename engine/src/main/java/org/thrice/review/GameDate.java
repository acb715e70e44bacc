package org.thrice.review;

import java.time.YearMonth;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.thrice.game.Game;

/** When a game was played, as far as its tags say. An unknown month or day is 0. */
public record GameDate(int year, int month, int day) {
  private static final Pattern DATE =
      Pattern.compile("(\\d{4})(?:[./-](1[0-2]|0?[1-9])\\b(?:[./-](3[01]|[12]\\d|0?[1-9])\\b)?)?");

  public static Optional<GameDate> of(Game game) {
    return Stream.of("Date", "UTCDate")
        .flatMap(name -> game.tag(name).stream())
        .map(DATE::matcher)
        .filter(Matcher::lookingAt)
        .map(date -> new GameDate(part(date, 1), part(date, 2), part(date, 3)))
        .findFirst();
  }

  public Optional<YearMonth> yearMonth() {
    return month == 0 ? Optional.empty() : Optional.of(YearMonth.of(year, month));
  }

  private static int part(Matcher date, int group) {
    return date.group(group) == null ? 0 : Integer.parseInt(date.group(group));
  }
}

package org.thrice.report;

import java.time.YearMonth;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.thrice.Side;
import org.thrice.game.Game;
import org.thrice.io.Printable;
import org.thrice.review.GameDate;

/** A game's tags in plain words. */
public final class GameFacts {
  private static final Pattern WEB_ADDRESS = Pattern.compile("https?://[\\w./?=&%~:+-]++");
  private static final Pattern LICHESS_GAME = Pattern.compile("https://lichess\\.org/\\w{8}");

  private GameFacts() {}

  /** Returns a player's name, or else the colour. */
  public static String name(Game game, Side side) {
    return Printable.of(game.tag(Wording.side(side)).orElse(Wording.side(side)));
  }

  /** Returns {@code Ann - Bob}. */
  public static String players(Game game) {
    return name(game, Side.WHITE) + " - " + name(game, Side.BLACK);
  }

  /** Returns {@code 1-0} and the like, or {@code No result}. */
  public static String result(Game game) {
    return game.result().equals("*") ? "No result" : game.result();
  }

  /** Returns as much of {@code 1 August 2014} as is known. */
  public static Optional<String> date(Game game) {
    return GameDate.of(game)
        .map(
            date ->
                (date.day() == 0 ? "" : date.day() + " ")
                    + date.yearMonth().map(GameFacts::month).orElse(Integer.toString(date.year())));
  }

  /** Returns {@code August 2014}. */
  public static String month(YearMonth month) {
    return month.format(DateTimeFormatter.ofPattern("MMMM uuuu", Locale.US));
  }

  /** Returns the game's address on the web, if a tag has one. */
  public static Optional<String> link(Game game) {
    return Stream.of("Link", "Site")
        .flatMap(name -> game.tag(name).stream())
        .filter(WEB_ADDRESS.asMatchPredicate())
        .findFirst();
  }

  /** Returns a game's address, which on Lichess then opens it after so many half-moves. */
  public static String linkAfter(String link, int plies) {
    return LICHESS_GAME.matcher(link).matches() ? link + "#" + plies : link;
  }
}

package org.thrice.report;

import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.thrice.Side;
import org.thrice.game.Game;
import org.thrice.io.Printable;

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

  /** Returns the game's address on the web, if a tag has one. */
  public static Optional<String> link(Game game) {
    return Stream.of("Link", "Site")
        .flatMap(name -> game.tag(name).stream())
        .filter(WEB_ADDRESS.asMatchPredicate())
        .findFirst();
  }

  /** Returns the address, which on Lichess opens the game after so many half-moves. */
  public static Optional<String> link(Game game, int plies) {
    return link(game).map(link -> LICHESS_GAME.matcher(link).matches() ? link + "#" + plies : link);
  }
}

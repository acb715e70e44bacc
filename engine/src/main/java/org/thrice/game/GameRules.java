package org.thrice.game;

import java.util.Locale;
import java.util.Optional;
import org.thrice.Variant;

/** The rules that a game is played by, and their names in PGN's {@code Variant} tag. */
record GameRules(Variant variant, boolean chess960) {
  /** Returns the rules that a tag names, if Thrice plays by them. */
  static Optional<GameRules> named(String tag) {
    String name = tag.toLowerCase(Locale.ROOT).replaceAll("[\\h\\p{Pd}_]", "");
    return switch (name) {
      case "normal", "fromposition" -> Optional.of(new GameRules(Variant.CHESS, false));
      case "960", "fischerandom", "fischerrandom" ->
          Optional.of(new GameRules(Variant.CHESS, true));
      default ->
          Variant.named(name.replaceFirst("960$", "").replaceFirst("(?<=check)s?(chess)?$", ""))
              .map(variant -> new GameRules(variant, name.endsWith("960")));
    };
  }

  /** Returns a program's name for the rules that a game declares, or else was played by. */
  static String tagFor(Game game, PgnDialect dialect) {
    GameRules played = new GameRules(game.start().variant(), game.start().isChess960());
    if (dialect == PgnDialect.CUTE_CHESS) {
      return played.cuteChessName();
    }
    Optional<String> given = game.tag("Variant");
    GameRules rules = given.flatMap(GameRules::named).orElse(played);
    boolean hasLichessName = !rules.chess960 || rules.variant == Variant.CHESS;
    return hasLichessName ? rules.lichessName() : given.orElse(rules.lichessName());
  }

  private String lichessName() {
    return switch (variant) {
      case THREE_CHECK -> "Three-check";
      case FIVE_CHECK -> "5check";
      case CHESS -> chess960 ? "Chess960" : "Standard";
    };
  }

  private String cuteChessName() {
    return variant != Variant.CHESS ? variant.id() : chess960 ? "fischerandom" : "standard";
  }
}

package org.thrice.review;

import java.util.Locale;
import java.util.Optional;
import org.thrice.Variant;

/** The rules that a game is played by, and their names in PGN's {@code Variant} tag. */
public record GameRules(Variant variant, boolean chess960) {
  /** Returns the rules that a tag names, if Thrice plays by them. */
  public static Optional<GameRules> named(String tag) {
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

  /** Returns the name that Lichess uses, where it has one. */
  public String tag() {
    return switch (variant) {
      case THREE_CHECK -> "Three-check";
      case FIVE_CHECK -> "5check";
      case CHESS -> chess960 ? "Chess960" : "Standard";
    };
  }
}

package org.thrice.game;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.thrice.Position;

/** A game's tags. People get the case of their names wrong, so it is ignored. */
final class Tags {
  /** The "seven tag roster", with which the standard has every game begin. */
  private static final List<String> ROSTER =
      List.of("Event", "Site", "Date", "Round", "White", "Black", "Result");

  /** The dialects with both clocks, which Lichess and python-chess read. */
  private static final Pattern WHOLE_FEN =
      Pattern.compile("\\S++ [wb] \\S++ \\S++( \\d\\+\\d)? \\d++ [1-9]\\d*+( \\+\\d\\+\\d)?");

  private Tags() {}

  static Optional<String> find(Map<String, String> tags, String name) {
    return tags.entrySet().stream()
        .filter(tag -> tag.getKey().equalsIgnoreCase(name))
        .map(tag -> tag.getValue().strip())
        .filter(value -> !value.isEmpty() && !value.equals("?"))
        .findFirst();
  }

  static void set(Map<String, String> tags, String name, String value) {
    tags.keySet().removeIf(other -> other.equalsIgnoreCase(name) && !other.equals(name));
    tags.put(name, value);
  }

  /** Returns a game's own tags, with those that another program needs to play it through. */
  static Map<String, String> forWriting(Game game, PgnDialect dialect) {
    Map<String, String> tags = new LinkedHashMap<>();
    ROSTER.forEach(name -> tags.put(name, name.equals("Date") ? "????.??.??" : "?"));
    game.tags().forEach((name, value) -> tags.put(standardName(name), value));
    set(tags, "Result", game.result());
    set(tags, "Variant", GameRules.tagFor(game, dialect));
    Position start = game.start();
    if (game.tag("FEN").isPresent() || !start.fen().equals(Position.start(start.variant()).fen())) {
      set(tags, "SetUp", "1");
      set(tags, "FEN", fen(game, dialect));
    } else {
      tags.remove("FEN");
    }
    return tags;
  }

  private static String standardName(String name) {
    return ROSTER.stream().filter(name::equalsIgnoreCase).findAny().orElse(name);
  }

  /** The file's own FEN stands wherever it will be understood. */
  private static String fen(Game game, PgnDialect dialect) {
    boolean countsChecks = game.start().variant().checksToWin() > 0;
    return game.tag("FEN")
        .filter(given -> dialect == PgnDialect.LICHESS && WHOLE_FEN.matcher(given).matches())
        .filter(given -> countsChecks || !given.contains("+"))
        .orElse(game.start().fen());
  }
}

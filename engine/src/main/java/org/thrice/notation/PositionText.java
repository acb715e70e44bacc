package org.thrice.notation;

import java.util.regex.Pattern;

/**
 * A position as people type it: a FEN, moves, or a FEN and then moves. The words of UCI's {@code
 * position} command may stand between them.
 *
 * @param fen empty if the text has none
 * @param moves empty if the text has none
 */
public record PositionText(String fen, String moves) {
  /** A first word with a slash is a FEN's, unless it is a result. */
  private static final Pattern FEN = Pattern.compile("(?!1/2)[^\\h\\s/]*+/");

  public static PositionText of(String typed) {
    String text = typed.strip().replaceFirst("^(?:position\\h++)?(?:fen\\h++)?", "");
    if (text.startsWith("startpos")) {
      return new PositionText(Fen.START, withoutKeyword(text.substring("startpos".length())));
    }
    if (!FEN.matcher(text).lookingAt()) {
      return new PositionText("", withoutKeyword(text));
    }
    EpdLine line = EpdLine.of(text);
    return line.hasMoves()
        ? new PositionText(String.join(" ", line.fields()), withoutKeyword(line.rest()))
        : new PositionText(text, "");
  }

  private static String withoutKeyword(String moves) {
    return moves.strip().replaceFirst("(?i)^moves\\b", "");
  }
}

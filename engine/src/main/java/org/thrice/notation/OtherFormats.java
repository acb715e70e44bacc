package org.thrice.notation;

import java.io.IOException;
import java.util.regex.Pattern;

/**
 * Knows the files that people mistake for PGN or EPD, so that one message can say what they are.
 */
public final class OtherFormats {
  private static final Pattern JSON = Pattern.compile("\\h*+(?:\\[\\h*+)?\\{\\h*+\"\\w++\"\\h*+:");
  private static final Pattern LICHESS_FIELD = Pattern.compile("\"(?:perf|createdAt|speed)\"");
  private static final Pattern PGN4_TAG =
      Pattern.compile("\\[(?:StartFen4|RuleVariants) |\\[Variant \"(?:FFA|Teams|Solo)\"");

  private OtherFormats() {}

  /** Ends the reading if a line shows that its file is of another kind. */
  public static void refuse(String line) throws IOException {
    if (JSON.matcher(line).lookingAt()) {
      throw new IOException(
          LICHESS_FIELD.matcher(line).find()
              ? "this is Lichess's NDJSON; export the games as PGN"
              : "this is JSON; games are read from PGN, and positions from EPD");
    }
    if (PGN4_TAG.matcher(line).lookingAt()) {
      throw new IOException(
          "this is PGN4, from Chess.com's variants server; only ordinary PGN is read");
    }
  }
}

package org.thrice.io;

import java.util.regex.Pattern;

/** Makes other people's text safe to show. */
public final class Printable {
  private static final Pattern CONTROLS =
      Pattern.compile("[\\p{Cc}\\p{Zl}\\p{Zp}\\u202A-\\u202E\\u2066-\\u2069]");

  private static final int MAX_QUOTED_LENGTH = 100;

  private Printable() {}

  /** Blanks what would break the line, command a terminal, or reverse the text after it. */
  public static String of(String text) {
    return CONTROLS.matcher(text).replaceAll(" ");
  }

  /** Quotes a user's text for a message, at a bounded length and with its controls marked. */
  public static String quote(String text) {
    int[] shown = text.codePoints().limit(MAX_QUOTED_LENGTH).toArray();
    String start = new String(shown, 0, shown.length);
    return "'"
        + CONTROLS.matcher(start).replaceAll("?")
        + (start.length() < text.length() ? "...'" : "'");
  }
}

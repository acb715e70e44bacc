package org.thrice.notation;

import java.util.regex.Pattern;

/** Makes other people's text safe to show. */
public final class Printable {
  private static final Pattern CONTROLS =
      Pattern.compile("[\\p{Cc}\\p{Zl}\\p{Zp}\\u202A-\\u202E\\u2066-\\u2069]");

  private Printable() {}

  /** Blanks what would break the line, command a terminal, or reverse the text after it. */
  public static String of(String text) {
    return CONTROLS.matcher(text).replaceAll(" ");
  }
}

package org.thrice.report.text;

/**
 * What a terminal can show.
 *
 * @param colour whether ANSI colours may be used
 * @param figurines whether it has the chess symbols of Unicode
 */
public record Style(boolean colour, boolean figurines) {
  public String bold(String text) {
    return paint("1", text);
  }

  public String faint(String text) {
    return paint("2", text);
  }

  /** Wraps text in the "select graphic rendition" codes given. */
  String paint(String codes, String text) {
    return colour ? "\033[" + codes + "m" + text + "\033[0m" : text;
  }
}

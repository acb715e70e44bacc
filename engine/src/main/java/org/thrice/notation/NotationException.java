package org.thrice.notation;

/** Text that doesn't mean what it should. The message names the cause, for the user to read. */
public final class NotationException extends IllegalArgumentException {
  private static final long serialVersionUID = 1;
  private static final int MAX_QUOTED_LENGTH = 100;

  public NotationException(String message) {
    super(message);
  }

  /** Quotes a user's text for a message: on one line, of bounded length, and safe to print. */
  public static String quote(String text) {
    StringBuilder quoted = new StringBuilder("'");
    text.codePoints()
        .limit(MAX_QUOTED_LENGTH)
        .forEach(c -> quoted.appendCodePoint(Character.isISOControl(c) ? '?' : c));
    return quoted.append(text.length() > MAX_QUOTED_LENGTH ? "...'" : "'").toString();
  }
}

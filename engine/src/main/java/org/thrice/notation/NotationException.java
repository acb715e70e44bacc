package org.thrice.notation;

/** Text that doesn't mean what it should. The message names the cause, for the user to read. */
public final class NotationException extends IllegalArgumentException {
  private static final long serialVersionUID = 1;

  public NotationException(String message) {
    super(message);
  }
}

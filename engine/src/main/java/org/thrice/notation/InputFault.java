package org.thrice.notation;

/** One game or position of a file is bad. Its reader stands after it, and can go on. */
public final class InputFault extends Exception {
  private static final long serialVersionUID = 1;

  private final long line;

  public InputFault(long line, String message) {
    super(message);
    this.line = line;
  }

  public long line() {
    return line;
  }
}

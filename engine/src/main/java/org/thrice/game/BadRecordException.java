package org.thrice.game;

/** One game or position of a file can't be used. Its reader stands after it, and can go on. */
public sealed class BadRecordException extends Exception permits OtherVariantException {
  private static final long serialVersionUID = 1;

  private final long line;

  BadRecordException(long line, String message) {
    super(message);
    this.line = line;
  }

  /** Returns the line of the fault, from 1. */
  public long line() {
    return line;
  }
}

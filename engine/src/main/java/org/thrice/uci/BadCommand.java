package org.thrice.uci;

/** A command that can't be carried out. The message goes to the client as an "info string". */
final class BadCommand extends RuntimeException {
  private static final long serialVersionUID = 1;

  BadCommand(String message) {
    super(message);
  }
}

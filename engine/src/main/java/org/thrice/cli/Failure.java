package org.thrice.cli;

import java.io.IOException;
import org.thrice.io.FileFaults;

/** Ends a command with a message and the exit status 1. */
final class Failure extends RuntimeException {
  private static final long serialVersionUID = 1;

  Failure(String message) {
    super(message);
  }

  /** Says what was tried, as in "can't read games.pgn", and then why not. */
  Failure(String attempt, IOException cause) {
    super(attempt + ": " + FileFaults.reason(cause), cause);
  }
}

package org.thrice.cli;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.Locale;
import java.util.Objects;

/** Ends a command with a message and the exit status 1. */
final class Failure extends RuntimeException {
  private static final long serialVersionUID = 1;

  Failure(String message) {
    super(message);
  }

  /** Says what was tried, as in "can't read games.pgn", and then why not. */
  Failure(String attempt, IOException cause) {
    super(attempt + ": " + reason(cause), cause);
  }

  private static String reason(IOException cause) {
    if (cause instanceof NoSuchFileException) {
      return "there is no such file or folder";
    }
    if (cause instanceof AccessDeniedException) {
      return "permission denied";
    }
    String given = cause instanceof FileSystemException e ? e.getReason() : cause.getMessage();
    String reason = Objects.requireNonNullElse(given, cause.getClass().getSimpleName());
    return reason.isEmpty()
        ? reason
        : reason.substring(0, 1).toLowerCase(Locale.ROOT) + reason.substring(1);
  }
}

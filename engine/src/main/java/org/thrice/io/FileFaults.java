package org.thrice.io;

import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.Locale;
import java.util.Objects;

/** Puts a failure to read or write into words. */
public final class FileFaults {
  private FileFaults() {}

  /** Returns the cause alone, without the file's name, to follow a colon. */
  public static String reason(Exception cause) {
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

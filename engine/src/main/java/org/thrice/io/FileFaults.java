package org.thrice.io;

import java.io.EOFException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Pattern;

/** Puts a failure to read or write into words. */
public final class FileFaults {
  /** How the libraries for zstd and bzip2 put it. */
  private static final Pattern TRUNCATED = Pattern.compile("^Truncated|^Unexpected end of stream");

  private FileFaults() {}

  /** Returns the cause alone, without the file's name, to follow a colon. */
  public static String reason(Exception cause) {
    if (cause instanceof NoSuchFileException) {
      return "there is no such file or folder";
    }
    if (cause instanceof AccessDeniedException) {
      return "permission denied";
    }
    if (cause instanceof EOFException
        || TRUNCATED.matcher(String.valueOf(cause.getMessage())).find()) {
      return "the compressed data is cut short";
    }
    if (cause instanceof CharacterCodingException) {
      return "it is not text in the encoding that was named";
    }
    String given = cause instanceof FileSystemException e ? e.getReason() : cause.getMessage();
    String reason = Objects.requireNonNullElse(given, cause.getClass().getSimpleName());
    return reason.isEmpty()
        ? reason
        : reason.substring(0, 1).toLowerCase(Locale.ROOT) + reason.substring(1);
  }
}

package org.thrice.uci;

import static org.thrice.io.Printable.quote;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.jspecify.annotations.Nullable;
import org.thrice.io.FileFaults;

/** The record of a conversation: each line with its direction and the milliseconds since start. */
final class DebugLog {
  private final long startNanos = System.nanoTime();
  private @Nullable OutputStream file;

  /** Appends to a file from now on; an empty name ends the log. A refusal keeps the old file. */
  synchronized void switchTo(String name) {
    try {
      OutputStream next =
          name.isEmpty()
              ? null
              : Files.newOutputStream(
                  Path.of(name), StandardOpenOption.CREATE, StandardOpenOption.APPEND);
      close();
      file = next;
    } catch (IOException | InvalidPathException e) {
      throw new BadCommand("can't write the log file " + quote(name) + ": " + FileFaults.reason(e));
    }
  }

  /** Writes a line. A failure ends the log. */
  synchronized void record(String direction, String line) throws IOException {
    if (file == null) {
      return;
    }
    long millis = (System.nanoTime() - startNanos) / 1_000_000;
    try {
      file.write((millis + " " + direction + " " + line + "\n").getBytes(StandardCharsets.UTF_8));
    } catch (IOException e) {
      close();
      throw e;
    }
  }

  private void close() {
    OutputStream closing = file;
    file = null;
    try {
      if (closing != null) {
        closing.close();
      }
    } catch (IOException expected) {
      // Nothing is buffered, so nothing can be lost here.
    }
  }
}

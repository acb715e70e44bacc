package org.thrice.uci;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.Reader;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The lines to and from the client, and the optional log of both. Any thread may send. */
final class Connection {
  /** Room for a game of 200,000 half-moves. */
  static final int MAX_LINE_LENGTH = 1 << 20;

  private final Reader in;
  private final OutputStream out;
  private final Runnable onBroken;
  private final long startNanos = System.nanoTime();
  private @Nullable Writer log;

  Connection(InputStream in, OutputStream out, Runnable onBroken) {
    this.in = new BufferedReader(new InputStreamReader(in, UTF_8));
    this.out = out;
    this.onBroken = onBroken;
  }

  /** Returns the next line, or null at the end. Too long a line is cut one past the limit. */
  @Nullable String receive() throws IOException {
    StringBuilder line = new StringBuilder();
    int c = in.read();
    for (; c >= 0 && c != '\n' && c != '\r'; c = in.read()) {
      if (line.length() <= MAX_LINE_LENGTH) {
        line.append((char) c);
      }
    }
    if (line.isEmpty()) {
      return c < 0 ? null : "";
    }
    record(">> ", line.toString());
    return line.toString();
  }

  void send(String line) {
    send(List.of(line));
  }

  /** Sends lines in one piece, so that no other thread's come between them. */
  synchronized void send(List<String> lines) {
    if (lines.isEmpty()) {
      return;
    }
    try {
      out.write((String.join("\n", lines) + "\n").getBytes(UTF_8));
      out.flush();
    } catch (IOException e) {
      onBroken.run();
    }
    for (String line : lines) {
      record("<< ", line);
    }
  }

  void inform(@Nullable String message) {
    send("info string " + String.valueOf(message).replace('\n', ' ').replace('\r', ' '));
  }

  /** Appends the conversation to a file from now on; an empty name ends the log. */
  synchronized void logTo(String file) {
    try {
      Writer next =
          file.isEmpty()
              ? null
              : Files.newBufferedWriter(
                  Path.of(file), StandardOpenOption.CREATE, StandardOpenOption.APPEND);
      closeLog();
      log = next;
    } catch (IOException | InvalidPathException e) {
      throw new BadCommand("can't write the log file " + file + ": " + e);
    }
  }

  private synchronized void record(String direction, String line) {
    if (log == null) {
      return;
    }
    try {
      log.write((System.nanoTime() - startNanos) / 1_000_000 + " " + direction + line + "\n");
      log.flush();
    } catch (IOException e) {
      closeLog();
      inform("the log file can't be written, and is given up: " + e.getMessage());
    }
  }

  private void closeLog() {
    Writer closing = log;
    log = null;
    try {
      if (closing != null) {
        closing.close();
      }
    } catch (IOException expected) {
      // Every line was flushed, so only a failure that is already being reported can end up here.
    }
  }
}

package org.thrice.uci;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.Reader;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.thrice.ThriceException;
import org.thrice.io.Printable;

/** The lines to and from the client. Any thread may send. */
final class Connection {
  /** Room for a game of 200,000 half-moves. */
  static final int MAX_LINE_LENGTH = 1 << 20;

  private static final int MAX_MESSAGE_LENGTH = 500;

  final DebugLog log = new DebugLog();
  private final Reader in;
  private final OutputStream out;
  private final Runnable onBroken;
  private volatile boolean sentError;

  Connection(InputStream in, OutputStream out, Runnable onBroken) {
    this.in = new BufferedReader(new InputStreamReader(in, UTF_8));
    this.out = out;
    this.onBroken = onBroken;
  }

  static Connection silent() {
    return new Connection(InputStream.nullInputStream(), OutputStream.nullOutputStream(), () -> {});
  }

  /** Tells whether {@link #receive} has something to read at once. */
  boolean hasInput() throws IOException {
    return in.ready();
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
    String text = line.toString();
    record(">>", List.of(text));
    return text;
  }

  void send(String line) {
    send(List.of(line));
  }

  /** Sends lines in one piece, so that no other thread's come between them. */
  synchronized void send(List<String> lines) {
    if (lines.isEmpty()) {
      return;
    }
    // First, or the client's reaction could stand before them in the log.
    record("<<", lines);
    try {
      out.write((String.join("\n", lines) + "\n").getBytes(UTF_8));
      out.flush();
    } catch (IOException e) {
      onBroken.run();
    }
  }

  /** Sends a message as one line of bounded length, whatever text of the client's it holds. */
  void sendInfo(String message) {
    String start = message.substring(0, Math.min(message.length(), MAX_MESSAGE_LENGTH));
    send("info string " + Printable.of(start));
  }

  /** Says why a command was refused or has failed. */
  void sendError(String message) {
    sentError = true;
    sendInfo(message);
  }

  boolean hasSentError() {
    return sentError;
  }

  /** Carries out a command. If it fails, the client is told why, and the conversation goes on. */
  void runReportingErrors(Runnable command) {
    try {
      command.run();
    } catch (BadCommand | ThriceException | IllegalArgumentException e) {
      sendError(String.valueOf(e.getMessage()));
    } catch (RuntimeException | Error e) {
      sendError("the command failed: " + e);
    }
  }

  private void record(String direction, List<String> lines) {
    try {
      for (String line : lines) {
        log.record(direction, line);
      }
    } catch (IOException e) {
      sendInfo("the log file can't be written, and is given up: " + e.getMessage());
    }
  }
}

package org.thrice.lab.match;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** The client's end of a conversation with an engine, with a deadline on every answer. */
public final class UciConnection implements Closeable {
  private final Writer commands;

  /** None stands for the end of the output. */
  private final BlockingQueue<Optional<String>> replies = new LinkedBlockingQueue<>();

  public UciConnection(OutputStream engineInput, InputStream engineOutput) {
    commands = new OutputStreamWriter(engineInput, UTF_8);
    Thread reader = new Thread(() -> read(engineOutput));
    reader.setDaemon(true);
    reader.start();
  }

  public void send(String lines) throws IOException {
    commands.write(lines + "\n");
    commands.flush();
  }

  /**
   * Returns the next line, or none if it doesn't come in time.
   *
   * @throws EOFException if the output has ended
   */
  public Optional<String> poll(Duration patience) throws EOFException, InterruptedException {
    Optional<String> reply = replies.poll(patience.toNanos(), TimeUnit.NANOSECONDS);
    if (reply == null) {
      return Optional.empty();
    }
    if (reply.isEmpty()) {
      replies.add(reply);
      throw new EOFException("it has ended");
    }
    return reply;
  }

  /** Returns the output up to and with the next line that starts so. */
  public List<String> until(String start, Duration patience)
      throws EOFException, InterruptedException, TimeoutException {
    long deadline = System.nanoTime() + patience.toNanos();
    List<String> lines = new ArrayList<>();
    do {
      lines.add(
          poll(Duration.ofNanos(deadline - System.nanoTime()))
              .orElseThrow(
                  () ->
                      new TimeoutException(
                          "no " + start + " within " + patience.toMillis() + " ms")));
    } while (!lines.get(lines.size() - 1).stripLeading().startsWith(start));
    return lines;
  }

  /** Ends the engine's input. */
  @Override
  public void close() throws IOException {
    commands.close();
  }

  private void read(InputStream output) {
    try (BufferedReader reader = new BufferedReader(new InputStreamReader(output, UTF_8))) {
      for (String line = reader.readLine(); line != null; line = reader.readLine()) {
        replies.add(Optional.of(line));
      }
    } catch (IOException expected) {
      // To a client, a broken pipe is the same as an engine that has ended.
    }
    replies.add(Optional.empty());
  }
}

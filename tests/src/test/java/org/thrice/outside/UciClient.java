package org.thrice.outside;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.channels.Channels;
import java.nio.channels.Pipe;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.UnaryOperator;
import org.thrice.lab.match.UciConnection;
import org.thrice.uci.Session;

/** The client's end of a conversation with Thrice, in this JVM or as a process. */
final class UciClient implements AutoCloseable {
  /** Only a hang takes this long, however busy the machine is. */
  static final int PATIENCE_SECONDS = 60;

  private final UciConnection connection;
  private final CompletableFuture<Integer> exitStatus;

  private UciClient(OutputStream commands, InputStream output, CompletableFuture<Integer> status) {
    connection = new UciConnection(commands, output);
    exitStatus = status;
  }

  static UciClient inProcess() {
    return inProcess(output -> output);
  }

  /** Lets a test come between the engine and its output. */
  static UciClient inProcess(UnaryOperator<OutputStream> tap) {
    try {
      Pipe in = Pipe.open();
      Pipe out = Pipe.open();
      Session session =
          new Session(
              Channels.newInputStream(in.source()),
              tap.apply(Channels.newOutputStream(out.sink())));
      CompletableFuture<Integer> status =
          CompletableFuture.supplyAsync(session::run, UciClient::inBackground);
      return new UciClient(
          Channels.newOutputStream(in.sink()), Channels.newInputStream(out.source()), status);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static UciClient of(Process process) {
    return new UciClient(
        process.getOutputStream(),
        process.getInputStream(),
        process.onExit().thenApply(Process::exitValue));
  }

  void send(String... lines) {
    try {
      connection.send(String.join("\n", lines));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  void set(String option, Object value) {
    send("setoption name " + option + " value " + value);
  }

  /** Returns the output up to and with the next line that starts so. */
  List<String> until(String start) {
    try {
      return connection.until(start, Duration.ofSeconds(PATIENCE_SECONDS));
    } catch (EOFException | InterruptedException | TimeoutException e) {
      throw new AssertionError("waiting for '" + start + "'", e);
    }
  }

  /** Sends commands, the last of which is a "go", and waits for the move. */
  Answer search(String... lines) {
    send(lines);
    return answer();
  }

  Answer answer() {
    return new Answer(until("bestmove"));
  }

  /** Returns all that some commands print, without the warm-up that "isready" would start. */
  List<String> outputOf(String... lines) {
    send(lines);
    send("position startpos", "go perft 0");
    List<String> output = until("Nodes searched");
    return output.subList(0, output.size() - 2);
  }

  /** Returns the FEN that "d" shows after some commands. */
  String fenAfter(String... lines) {
    send(lines);
    send("d");
    List<String> output = until("Key: ");
    return output.get(output.size() - 2).substring("Fen: ".length());
  }

  /** Returns the output up to the first silence of this length. */
  List<String> untilSilence(long millis) {
    List<String> lines = new ArrayList<>();
    for (String line = poll(millis); line != null; line = poll(millis)) {
      lines.add(line);
    }
    return lines;
  }

  void endInput() {
    try {
      connection.close();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  int awaitExit() {
    return exitStatus.orTimeout(PATIENCE_SECONDS, TimeUnit.SECONDS).join();
  }

  @Override
  public void close() {
    endInput();
    awaitExit();
  }

  static String last(List<String> lines) {
    return lines.get(lines.size() - 1);
  }

  private String poll(long millis) {
    try {
      return connection.poll(Duration.ofMillis(millis)).orElse(null);
    } catch (EOFException silenceForGood) {
      return null;
    } catch (InterruptedException e) {
      throw new AssertionError(e);
    }
  }

  private static void inBackground(Runnable work) {
    Thread thread = new Thread(work);
    thread.setDaemon(true);
    thread.start();
  }
}

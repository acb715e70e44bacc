package org.thrice.lab.match;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;

/** A running engine, with a deadline on every answer. */
final class UciProcess implements AutoCloseable {
  private final Process process;
  private final Writer input;

  /** The lines that matter to a referee; an empty one is the end of the output. */
  private final BlockingQueue<String> output = new LinkedBlockingQueue<>();

  UciProcess(List<String> command) throws Fault {
    try {
      process = new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.DISCARD).start();
    } catch (IOException e) {
      throw new Fault(Fault.Kind.CRASH, String.valueOf(e.getMessage()));
    }
    input = process.outputWriter(UTF_8);
    Thread reader = new Thread(this::readOutput);
    reader.setDaemon(true);
    reader.start();
  }

  void send(String lines) throws Fault {
    try {
      input.write(lines + "\n");
      input.flush();
    } catch (IOException e) {
      throw new Fault(Fault.Kind.CRASH, "it no longer reads its input");
    }
  }

  /** Returns the lines up to and with the one that starts with a word. */
  List<String> await(String word, long timeoutMillis) throws Fault, InterruptedException {
    long deadline = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(timeoutMillis);
    List<String> lines = new ArrayList<>();
    while (lines.isEmpty() || !lines.get(lines.size() - 1).startsWith(word)) {
      String line = output.poll(deadline - System.nanoTime(), TimeUnit.NANOSECONDS);
      if (line == null) {
        throw new Fault(Fault.Kind.STALL, "no " + word + " within " + timeoutMillis + " ms");
      }
      if (line.isEmpty()) {
        throw new Fault(Fault.Kind.CRASH, "it ended before " + word);
      }
      lines.add(line);
    }
    return lines;
  }

  @Override
  public void close() {
    process.descendants().forEach(ProcessHandle::destroyForcibly);
    process.destroyForcibly();
  }

  private void readOutput() {
    try (BufferedReader reader = process.inputReader(UTF_8)) {
      for (String line = reader.readLine(); line != null; line = reader.readLine()) {
        if (!line.isBlank() && !line.startsWith("info")) {
          output.add(line.strip());
        }
      }
    } catch (IOException expected) {
      // To the match, a broken pipe is the same as an engine that has ended.
    }
    output.add("");
  }
}

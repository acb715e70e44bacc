package org.thrice.uci;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.time.Duration;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/**
 * The UCI loop.
 *
 * <p>It has two threads. The input thread reads lines and hands them to the {@link Dispatcher}; it
 * never waits for the engine, so {@code stop} is always heard. The engine thread works through the
 * {@link JobQueue}.
 */
public final class Session {
  private final CompletableFuture<Integer> exitStatus = new CompletableFuture<>();
  private final Connection client;
  private final JobQueue jobs;
  private final Dispatcher dispatcher;

  /** The input thread's work, which returns the exit status. */
  private interface Loop {
    int run() throws IOException;
  }

  public Session(InputStream in, OutputStream out) {
    client = new Connection(in, out, () -> exitStatus.complete(1));
    jobs = new JobQueue(client);
    dispatcher = new Dispatcher(client, jobs);
  }

  /** Talks until {@code quit}, the end of the input or a closed output; returns the exit status. */
  public int run() {
    return onInputThread(this::talk);
  }

  /** Runs each of a shell's commands to its end. The exit status is 1 if one was refused. */
  public int runArguments(List<String> arguments) {
    return onInputThread(() -> runScript(Arguments.toLines(arguments).iterator()));
  }

  private int talk() throws IOException {
    String line = nextLine();
    while (line != null && dispatcher.execute(line)) {
      line = nextLine();
    }
    jobs.shutDown();
    return 0;
  }

  private @Nullable String nextLine() throws IOException {
    if (!client.hasInput()) {
      dispatcher.warmUpScheduler.onIdle();
    }
    long start = System.nanoTime();
    String line = client.receive();
    dispatcher.warmUpScheduler.onInput(Duration.ofNanos(System.nanoTime() - start));
    return line;
  }

  private int runScript(Iterator<String> script) throws IOException {
    String line = nextScriptLine(script);
    while (line != null && dispatcher.execute(line)) {
      line = nextScriptLine(script);
    }
    jobs.shutDown();
    return client.hasSentError() ? 1 : 0;
  }

  /** A search that only "stop" can end is left to the next command, or else to the input. */
  private @Nullable String nextScriptLine(Iterator<String> script) throws IOException {
    if (dispatcher.isHoldingMove()) {
      return script.hasNext() ? script.next() : client.receive();
    }
    jobs.await();
    return script.hasNext() ? script.next() : null;
  }

  /**
   * A read can't be interrupted, so it gets a thread that the end of the session won't wait for.
   */
  private int onInputThread(Loop loop) {
    Thread input = new Thread(() -> runToTheEnd(loop), "thrice-uci-input");
    input.setDaemon(true);
    input.start();
    return exitStatus.join();
  }

  private void runToTheEnd(Loop loop) {
    try {
      exitStatus.complete(loop.run());
    } catch (IOException e) {
      // With the input gone there is nobody to tell.
    } finally {
      exitStatus.complete(1);
    }
  }
}

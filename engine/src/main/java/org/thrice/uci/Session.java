package org.thrice.uci;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.concurrent.CompletableFuture;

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
  private final Dispatcher dispatcher;

  public Session(InputStream in, OutputStream out) {
    client = new Connection(in, out, () -> exitStatus.complete(1));
    dispatcher = new Dispatcher(client);
  }

  /** Talks until {@code quit}, the end of the input or a closed output; returns the exit status. */
  public int run() {
    // A read can't be interrupted, so it gets a thread that the end of the process won't wait for.
    Thread input = new Thread(this::readCommands, "thrice-uci-input");
    input.setDaemon(true);
    input.start();
    return exitStatus.join();
  }

  private void readCommands() {
    try {
      String line = client.receive();
      while (line != null && dispatcher.execute(line)) {
        line = client.receive();
      }
      dispatcher.shutDown();
      exitStatus.complete(0);
    } catch (IOException | InterruptedException e) {
      // With the input gone there is nobody to tell.
    } finally {
      exitStatus.complete(1);
    }
  }
}

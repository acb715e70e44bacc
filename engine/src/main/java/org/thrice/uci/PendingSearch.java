package org.thrice.uci;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import org.thrice.Signal;

/** One search from its {@code go} to its {@code bestmove}, shared by both threads. */
final class PendingSearch {
  final GoCommand command;
  final Signal signal;
  private final long receivedNanos = System.nanoTime();
  private final CompletableFuture<Boolean> released = new CompletableFuture<>();

  PendingSearch(GoCommand command) {
    this.command = command;
    signal = command.ponder ? Signal.pondering() : new Signal();
    if (!command.infinite && !command.ponder) {
      released.complete(true);
    }
  }

  Duration age() {
    return Duration.ofNanos(System.nanoTime() - receivedNanos);
  }

  void stop() {
    signal.stop();
    released.complete(true);
  }

  void ponderHit() {
    signal.ponderHit();
    if (!command.infinite) {
      released.complete(true);
    }
  }

  boolean isReleased() {
    return released.isDone();
  }

  /** An infinite or pondering search may not answer before the client asks. */
  void awaitRelease() {
    released.join();
  }
}

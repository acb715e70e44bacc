package org.thrice.uci;

import java.time.Duration;
import java.util.List;
import org.thrice.Signal;
import org.thrice.uci.JobQueue.Kind;

/**
 * Decides, on the input thread, when the {@link WarmUp} runs.
 *
 * <p>A tournament manager sends {@code isready} straight after {@code uciok}, long before it starts
 * a clock, so that is a good time. A bot with an opening book sends it only when the book ends,
 * with its clock running. So the engine also warms up while it is idle before the first search, and
 * once the handshake is over, {@code isready} doesn't wait for the rest.
 */
final class WarmUpScheduler {
  /** A client that is only setting the engine up never pauses for this long. */
  private static final Duration LONG_SILENCE = Duration.ofMillis(250);

  private enum Phase {
    BEFORE_UCI,
    HANDSHAKE,
    CLOCK_MAY_RUN,
    AFTER_FIRST_SEARCH
  }

  private final Connection client;
  private final JobQueue jobs;
  private final WarmUp warmUp;
  private Phase phase = Phase.BEFORE_UCI;

  WarmUpScheduler(Connection client, JobQueue jobs, WarmUp warmUp) {
    this.client = client;
    this.jobs = jobs;
    this.warmUp = warmUp;
  }

  void onUci() {
    phase = phase == Phase.BEFORE_UCI ? Phase.HANDSHAKE : phase;
  }

  void onNewGame() {
    endHandshake();
  }

  void onSearch() {
    phase = Phase.AFTER_FIRST_SEARCH;
  }

  /** There is no input to deal with for now. */
  void onIdle() {
    if (phase == Phase.HANDSHAKE || phase == Phase.CLOCK_MAY_RUN) {
      add(Kind.IDLE, List.of());
    }
  }

  /** Input has come, after this long a wait. */
  void onInput(Duration silence) {
    if (silence.compareTo(LONG_SILENCE) > 0) {
      endHandshake();
    }
  }

  void onIsReady() {
    if (jobs.isBlocked()) {
      client.send("readyok");
    } else if (phase == Phase.CLOCK_MAY_RUN) {
      jobs.add(warmUp::load);
      jobs.add(() -> client.send("readyok"));
    } else {
      add(Kind.WARM_UP, List.of("readyok"));
    }
  }

  private void endHandshake() {
    phase = phase == Phase.HANDSHAKE ? Phase.CLOCK_MAY_RUN : phase;
  }

  private void add(Kind kind, List<String> answer) {
    Signal signal = new Signal();
    jobs.add(
        kind,
        signal::stop,
        () -> {
          client.runReportingErrors(() -> warmUp.run(signal));
          return answer;
        });
  }
}

package org.thrice.outside;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.thrice.Position;

/** How the process starts and ends. Whatever ends it, standard error stays empty. */
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "thrice.cmd passes on the JVM's one warning")
class UciProcessTest {
  /** Well below the time for which the engine would wait for a stuck job. */
  private static final int AT_ONCE_SECONDS = 15;

  @TempDir Path folder;
  private Process process;

  @BeforeEach
  void start() throws IOException {
    process =
        Checkout.process(List.of(Checkout.LAUNCHER))
            .redirectError(folder.resolve("errors").toFile())
            .start();
  }

  @AfterEach
  void standardErrorIsEmpty() {
    process.destroyForcibly();
    assertThat(folder.resolve("errors")).isEmptyFile();
  }

  @Test
  @Timeout(UciClient.PATIENCE_SECONDS)
  void itWarmsUpUnaskedAfterUciokAndThatChangesNoResult() throws Exception {
    UciClient engine = UciClient.of(process);
    engine.send("uci");
    engine.until("uciok");
    engine.set("Move Overhead", 100);
    Duration atWork = processorTime().plusMillis(600);
    while (processorTime().compareTo(atWork) < 0) {
      Thread.sleep(20);
    }
    assertThat(engine.untilSilence(1)).isEmpty();
    Answer warm = engine.search("isready", "go depth 6").assertSoundFor(Position.start());
    assertThat(warm.lines()).startsWith("readyok");
    assertThat(Checkout.thrice("go", "depth", "6").out())
        .contains(" nodes " + warm.number("nodes") + " ");
  }

  private Duration processorTime() {
    return process.info().totalCpuDuration().orElseThrow();
  }

  @ParameterizedTest
  @ValueSource(strings = {"go infinite", "go ponder", "go depth 99", "go perft 20"})
  void theEndOfInputEndsIt(String command) throws InterruptedException {
    UciClient engine = busyWith(command);
    engine.endInput();
    assertEndsWith(0);
    engine.until(command.contains("perft") ? "info string perft was stopped" : "bestmove");
  }

  @Test
  void quitEndsItWhileTheInputStaysOpen() throws InterruptedException {
    busyWith("go infinite").send("quit");
    assertEndsWith(0);
  }

  @Test
  void sigtermEndsIt() throws InterruptedException {
    busyWith("go infinite");
    // Unlike Process.destroy, this leaves the pipes open.
    process.toHandle().destroy();
    assertEndsWith(143);
  }

  @Test
  void aClosedOutputEndsIt() throws IOException, InterruptedException {
    process.getOutputStream().write("go infinite\n".getBytes(UTF_8));
    process.getOutputStream().flush();
    assertThat(process.getInputStream().read()).isEqualTo('i');
    process.getInputStream().close();
    assertEndsWith(1);
  }

  private UciClient busyWith(String command) {
    UciClient engine = UciClient.of(process);
    engine.set("Threads", 2);
    engine.send(command, "isready");
    engine.until("readyok");
    return engine;
  }

  private void assertEndsWith(int status) throws InterruptedException {
    assertThat(process.waitFor(AT_ONCE_SECONDS, TimeUnit.SECONDS)).isTrue();
    assertThat(process.exitValue()).isEqualTo(status);
  }
}

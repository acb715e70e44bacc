package org.thrice.uci;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.time.Duration;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class WarmUpSchedulerTest {
  private final ByteArrayOutputStream output = new ByteArrayOutputStream();
  private final Connection client = new Connection(InputStream.nullInputStream(), output, () -> {});
  private final JobQueue jobs = new JobQueue(client);
  private final OptionValues options = new OptionValues();
  private final WarmUp warmUp = new WarmUp(new ConfiguredEngine(options), options);
  private final WarmUpScheduler scheduler = new WarmUpScheduler(client, jobs, warmUp);

  @BeforeEach
  void greet() {
    scheduler.onUci();
  }

  @Test
  void anIsreadyInTheHandshakeWaitsForTheWarmUp() {
    scheduler.onInput(Duration.ofMillis(5));
    assertThat(isWarmAtReadyok()).isTrue();
  }

  @Test
  void anIsreadyAfterANewGameDoesNot() {
    scheduler.onNewGame();
    assertThat(isWarmAtReadyok()).isFalse();
  }

  @Test
  void anIsreadyAfterASilenceDoesNot() {
    scheduler.onInput(Duration.ofSeconds(1));
    assertThat(isWarmAtReadyok()).isFalse();
  }

  private boolean isWarmAtReadyok() {
    scheduler.onIsReady();
    jobs.await();
    assertThat(output.toString(UTF_8)).isEqualTo("readyok\n");
    return !warmUp.isNeeded();
  }
}

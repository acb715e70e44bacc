package org.thrice.outside;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.thrice.Position;

/** The flag MaxRAM gives the JVM the limit that it would read from a container. */
@EnabledOnOs(OS.LINUX)
class ContainerTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "analyse --depth 3 e4",
        "analyse --depth 3 --threads 2 e4",
        "solve --within 2 e4",
        "review --depth 2 -",
        "go mate 2"
      })
  void aDefaultShrinksToFit(String arguments) throws Exception {
    Checkout.Run run = Checkout.run(inContainer(160, arguments.split(" ", -1)), "1. e4 e5 *\n");
    assertThat(run.assertSucceeded().out()).isNotEmpty().doesNotContain("no room");
  }

  @ParameterizedTest
  @CsvSource({"160, 1", "512, 4"})
  void theLargestHashThatIsAcceptedFits(int limit, int threads) throws Exception {
    Process process = inContainer(limit).start();
    try (UciClient engine = UciClient.of(process)) {
      engine.set("Threads", threads);
      int hash = limit;
      while (hash > 1 && !engine.outputOf("setoption name Hash value " + hash).isEmpty()) {
        hash -= 4;
      }
      assertThat(hash).isGreaterThan(Math.max(8, limit - 200));
      assertThat(engine.search("isready", "go nodes 300000").messages()).isEmpty();
      assertThat(engine.search("go mate 3").assertSoundFor(Position.start()).messages())
          .containsExactly("info string no forced win within 3 moves");
      assertThat(peakMegabytes(process)).isLessThan(limit);
    }
  }

  private static ProcessBuilder inContainer(int megabytes, String... arguments) {
    ProcessBuilder builder =
        Checkout.process(Checkout.concat(List.of(Checkout.LAUNCHER), arguments));
    builder.environment().put("JAVA_TOOL_OPTIONS", "-XX:MaxRAM=" + megabytes + "m");
    return builder;
  }

  private static long peakMegabytes(Process process) throws IOException {
    String status = Files.readString(Path.of("/proc/" + process.pid() + "/status"));
    return Long.parseLong(status.replaceFirst("(?s).*VmHWM:\\s*(\\d+) kB.*", "$1")) >> 10;
  }
}

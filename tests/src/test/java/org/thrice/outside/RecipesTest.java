package org.thrice.outside;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.thrice.Position;
import org.thrice.Variant;

/** Runs the recipes of docs/clients.md from its text; each is skipped without its client. */
@DisabledOnOs(OS.WINDOWS)
class RecipesTest {
  private static final String WORK =
      """
      "threads": 2, "hash": 32, "multiPv": %d, "variant": "%s", "initialFen": "%s", "moves": [%s], %s
      """;

  @TempDir Path folder;

  @BeforeEach
  void linkTheLauncher() throws IOException {
    Files.createSymbolicLink(folder.resolve("thrice"), Path.of(Checkout.LAUNCHER));
  }

  /** A node limit takes the place of the clock, so that a busy machine can't lose a game. */
  @ParameterizedTest
  @CsvSource({"## Cute Chess, 3check", "### Chess960 in Cute Chess, chess"})
  void cuteChessPlaysTheVariant(String heading, String variant) throws Exception {
    Checkout.program("cutechess-cli");
    Checkout.program("fairy-stockfish");
    String recipe = recipe(heading).replace("tc=10+0.1", "tc=600 nodes=2000") + " -debug all";
    String log = Checkout.run(shell(recipe), "").assertSucceeded().out();
    assertThat(log).contains("Finished game 2", "Finished match");
    assertThat(log).doesNotContain("illegal", "disconnects", "stalls", "(none)");
    // Three-Check is the default, which Cute Chess may or may not send.
    assertThat(log.contains("(0): setoption name UCI_Variant value chess"))
        .isEqualTo(variant.equals("chess"));
  }

  @Test
  void pythonChessPlaysAndAnalyses() throws Exception {
    Path script = Files.writeString(folder.resolve("recipe.py"), recipe("## python-chess"));
    Checkout.Run run = Checkout.run(shell("python3 " + script), "");
    assumeTrue(!run.err().contains("No module named 'chess'"), "python-chess is not installed");
    assertThat(run.assertSucceeded().out())
        .containsPattern("^([a-h][1-8]){2}\\R")
        .contains("PovScore");
  }

  @Test
  void lichessGetsItsAnalysisThroughTheProvider() throws Exception {
    String script = System.getenv("THRICE_LICHESS_PROVIDER");
    assumeTrue(script != null, "THRICE_LICHESS_PROVIDER does not name example-provider.py");
    Files.copy(Path.of(script), folder.resolve("example-provider.py"));
    try (BrokerStandIn lichess = new BrokerStandIn()) {
      Process provider = startProvider(lichess.url());
      try {
        assertThat(lichess.registration()).contains("\"Thrice\"", "\"3check\"", "\"chess\"");
        assertAnalyses(lichess);
      } finally {
        // The engine ends with its input.
        provider.destroyForcibly();
      }
    }
  }

  /** Both of the provider's addresses default to the real site. */
  private Process startProvider(String url) throws IOException {
    String recipe = recipe("## Lichess's analysis board");
    ProcessBuilder builder = shell("exec " + recipe + " --lichess " + url + " --broker " + url);
    builder.environment().put("LICHESS_API_TOKEN", "stand-in");
    builder.environment().put("no_proxy", "127.0.0.1");
    return builder.redirectErrorStream(true).redirectOutput(folder.resolve("log").toFile()).start();
  }

  private static void assertAnalyses(BrokerStandIn lichess) throws InterruptedException {
    String castles = "r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1 +0+0";
    lichess.offer(WORK.formatted(3, "3check", castles, "\"e1h1\"", "\"depth\": 5"));
    assertThat(lichess.restOfJob())
        .allMatch(line -> line.matches("info depth .* multipv .* score .* nodes .* time .* pv .+"))
        .noneMatch(line -> line.contains(" wdl "))
        .anyMatch(line -> line.matches("info depth 5 .* multipv 3 .*"));

    // New work interrupts the old, as when the user makes a move.
    String start = Position.start(Variant.CHESS).fen();
    lichess.offer(WORK.formatted(1, "chess", start, "", "\"depth\": 99"));
    assertThat(lichess.nextLine()).startsWith("info depth 1 ");
    lichess.offer(
        WORK.formatted(1, "3check", "4k3/8/8/8/8/8/8/3QK3 w - - 0 1 +2+0", "", "\"movetime\": 50"));
    lichess.restOfJob();
    assertThat(lichess.restOfJob()).isNotEmpty().allMatch(line -> line.contains(" score mate 1 "));
  }

  /** Returns the first block of code after a heading. */
  private static String recipe(String heading) throws IOException {
    String manual = Files.readString(Checkout.ROOT.resolve("docs/clients.md"));
    assertThat(manual).contains(heading + "\n");
    int fence = manual.indexOf("```", manual.indexOf(heading + "\n"));
    return manual.substring(manual.indexOf('\n', fence), manual.indexOf("```", fence + 1)).strip();
  }

  private ProcessBuilder shell(String command) {
    ProcessBuilder builder = Checkout.process(List.of("bash", "-c", command));
    String pythonFolder = new File(System.getenv().getOrDefault("THRICE_PYTHON", "")).getParent();
    if (pythonFolder != null) {
      builder.environment().put("PATH", pythonFolder + ":" + System.getenv("PATH"));
    }
    return builder.directory(folder.toFile());
  }
}

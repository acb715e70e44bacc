package org.thrice.outside;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PerftAndBenchTest {
  @Test
  void perftDividesAndEndsWithTheCount() throws Exception {
    String fen = "r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 1+1 0 1";
    List<String> lines =
        Checkout.thrice("perft", "--depth", "3", "--divide", "--chess960", "--fen", fen)
            .assertSucceeded()
            .out()
            .lines()
            .toList();
    assertThat(lines).hasSize(27).contains("a1a8: 0").anyMatch(line -> line.startsWith("e1h1: "));
    assertThat(UciClient.last(lines)).startsWith("13410 ");
  }

  @Test
  void perftTakesAVariantAndMovesInEitherNotation() throws Exception {
    Checkout.Run run =
        Checkout.thrice("perft", "--depth", "1", "--variant", "chess", "--moves", "e4 e7e5");
    assertThat(run.assertSucceeded().out()).startsWith("29 ");
  }

  @ParameterizedTest
  @CsvSource({
    "perft --depth 1 --fen 8/8, 1, 8 ranks",
    "perft --depth 1 --moves Ke2, 1, Ke2 is not legal",
    "perft --depth -1, 2, --depth must be from 0",
    "perft --depth 1 --variant atomic, 2, atomic",
    "perft, 2, --depth",
    "castle, 2, castle"
  })
  void aFailureHasItsStatusAndItsCause(String arguments, int status, String cause)
      throws Exception {
    Checkout.Run run = Checkout.thrice(arguments.split(" ", -1));
    assertThat(run.status()).isEqualTo(status);
    assertThat(run.out()).isEmpty();
    assertThat(run.err()).contains(cause).doesNotContain("Exception");
  }

  @Test
  void benchCountsTheSameNodesByAnyWayInAndWithoutTheVectorModule() throws Exception {
    String command = Checkout.thrice("bench", "--depth", "5").assertSucceeded().out().strip();
    assertThat(command).matches("\\d+ nodes \\d+ nps");
    List<String> bareJar = List.of(Checkout.JAVA, "-jar", Checkout.JAR.toString());
    assertThat(Checkout.run(Checkout.process(bareJar), "bench 5\n").assertSucceeded().out())
        .startsWith(command.substring(0, command.indexOf(" nodes ")) + " nodes ");
  }

  @Test
  void theVersionIsTheOneThatUciGives() throws Exception {
    String version = Checkout.thrice("--version").assertSucceeded().out().strip();
    assertThat(version).startsWith("Thrice ");
    assertThat(Checkout.run(Checkout.process(List.of(Checkout.LAUNCHER)), "uci\n").out())
        .startsWith("id name " + version + "\n");
  }
}

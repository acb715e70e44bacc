package org.thrice.outside;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** python-chess reads the annotated PGN, and finds the games of the input in it. */
class PgnReadBackTest {
  @TempDir Path folder;

  @Test
  void aGameFromASetUpPositionWithClocksAndVariations() throws Exception {
    String game =
        """
        [White "Zoë \\"Z\\" O'Neil"]
        [Variant "3check"]
        [SetUp "1"]
        [FEN "rnbqk1nr/pppp1ppp/4p3/8/3PP3/2N5/PP3PPP/R1BQKBNR b KQkq - 0 4 +0+2"]

        4... a6 $3 { [%clk 0:00:59] } (4... Nf6 5. e5) 5. Nf3 Qh4 6. Bd3 Qxf2+ 0-1
        """;
    List<String> input = List.of(Files.writeString(folder.resolve("in.pgn"), game).toString());
    assertThat(review(input).status()).isZero();
    assertThat(readBack(input)).isEqualTo(1);
  }

  @Test
  void everyRealThreeCheckGame() throws Exception {
    List<String> inputs = files("games");
    Checkout.Run run = review(inputs);
    assertThat(run.status()).as(run.err()).isZero();
    assertThat(readBack(inputs)).isEqualTo(156);
  }

  @Test
  void everyAwkwardFileGivesTheSameMainLinesOrAReason() throws Exception {
    List<String> inputs = files("pgn");
    assertThat(review(inputs).err())
        .contains("anastasian-lewis.pgn:20: 41... 'Z0' is a null move")
        .contains("skipped a game of the variant 'Crazyhouse'")
        .containsPattern("badpgn.pgn:1: .* is not a tag")
        .endsWith("48 games reviewed, 2 errors\n");
    assertThat(readBack(inputs)).isEqualTo(45);
  }

  private static List<String> files(String data) throws IOException {
    try (Stream<Path> files = Files.list(Checkout.data(data))) {
      return files.map(Path::toString).sorted().toList();
    }
  }

  private Checkout.Run review(List<String> inputs) throws Exception {
    List<String> command =
        List.of("review", "--json", "--variant", "chess", "--depth", "1", "--out", annotated());
    return Checkout.thrice(Stream.concat(command.stream(), inputs.stream()).toArray(String[]::new));
  }

  /** Returns the number of games. */
  private int readBack(List<String> inputs) throws Exception {
    String[] files = Stream.concat(Stream.of(annotated()), inputs.stream()).toArray(String[]::new);
    Checkout.Run run = Checkout.python("read_back.py", files);
    assertThat(run.status()).as(run.err()).isZero();
    return Integer.parseInt(run.out().strip());
  }

  private String annotated() {
    return folder.resolve("annotated.pgn").toString();
  }
}

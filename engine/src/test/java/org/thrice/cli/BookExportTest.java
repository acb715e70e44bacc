package org.thrice.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.thrice.Move;
import org.thrice.Position;
import org.thrice.book.Book;
import org.thrice.book.PackedBook;
import org.thrice.book.Worth;
import org.thrice.book.grow.Sketch;
import org.thrice.game.PgnReader;

class BookExportTest {
  @TempDir Path folder;
  private Path book;
  private Path out;

  @BeforeEach
  void packABook() throws IOException {
    Sketch sketch =
        new Sketch()
            .line("e4 e6 Nc3 Nc6 Nf3", 200)
            .line("e4 Nc6 Nc3 e6 Nf3", 200)
            .line("e4 d6 Bb5+", Worth.provedIn(6))
            .line("d4 d5 c3", 40);
    book = Files.write(folder.resolve("test.book"), PackedBook.bytes(sketch.book()));
    out = folder.resolve("out");
  }

  @Test
  void showsMovesFromWhitesSideAndJsonFromTheMovers() {
    assertThat(run("show", "e4").out())
        .containsPattern("e6 +\\+2.00 +40% +20% +40% +3 +1... e6 2. Nc3 Nc6 3. Nf3")
        .contains("Proved to lose: d6 (#6)", "Main line (+2.00, 4 half-moves)");
    assertThat(run("show", "e4", "--json").out())
        .contains(
            "{\"move\":\"d7d6\",\"san\":\"d6\",\"score\":{\"mate\":-6},\"wdl\":[0,0,1000],"
                + "\"positions\":1,\"proved\":true,\"pv\":[\"d7d6\",\"f1b5\"]}");
    assertThat(run("show", "h4", "--json").out()).endsWith("\"moves\":[]}\n");
  }

  @Test
  void aRepertoireHasOneAnswerToEachMoveAndNamesTranspositions() throws IOException {
    run("export", "--pgn", out);
    assertThat(Files.readString(out).replace('\n', ' '))
        .contains("[Variant \"Three-check\"]", "1... d6 $4", "Proved to lose.", "2. Bb5+")
        .containsOnlyOnce("Transposes to 1. e4")
        .containsOnlyOnce("3. Nf3")
        .doesNotContain("d4");
    run("export", "--pgn", out, "--color=black", "--max-moves=2");
    assertThat(Files.readString(out)).contains("1. e4").doesNotContain("d4", "d6", "Nc3");
  }

  @Test
  void theBuiltInRepertoireKeepsTheMainLineWhole() throws Exception {
    Run.of("book", "export", "--pgn", out);
    try (PgnReader reader = new PgnReader(Files.newBufferedReader(out))) {
      List<Move> main = Book.builtIn().mainLine(Position.start());
      assertThat(reader.next().orElseThrow().mainLine().moves())
          .startsWith(main.subList(0, main.size() - 1).toArray(Move[]::new));
    }
  }

  @Test
  void balancedOpeningsAreWithinTheMargin() {
    run("export", "--epd", out);
    assertThat(out)
        .hasContent(
            "rnbqkbnr/ppp1pppp/8/3p4/3P4/8/PPP1PPPP/RNBQKBNR w KQkq - 3+3"
                + " ce 40; id \"1. d4 d5\"; fmvn 2;");
    assertThat(run("export", "--epd", out, "--margin=10").err()).contains("a wider --margin");
  }

  @Test
  void theTheoryTablesNameTheCommonLosingMoves() throws IOException {
    Path games = Files.writeString(folder.resolve("games.pgn"), "1. e4 d6 *\n\n1. e4 e6 *\n");
    assertThat(run("theory", "--people", games).out())
        .contains("| 1. e4 | +2.00 | 50% | 7 |", "| 1. e4 d6?? | 50.00% | 2. Bb5+ ", " | 6 |");
  }

  @Test
  void packingAgainGivesTheSameBytesButNeverOverTheBook() {
    run("export", "--packed", out);
    assertThat(out).hasSameBinaryContentAs(book);
    assertThat(run("export", "--polyglot", book).status()).isEqualTo(2);
    assertThat(run("grow").err()).contains("a packed book, which can only be read");
    assertThat(book).hasSameBinaryContentAs(out);
  }

  @Test
  void aPackedBookThatIsCutChangedOrNewerIsRefused() throws IOException {
    byte[] bytes = Files.readAllBytes(book);
    Files.write(book, Arrays.copyOf(bytes, bytes.length - 3));
    assertThat(run("show").err()).contains("it is damaged");
    bytes[bytes.length / 2] ^= 1;
    Files.write(book, bytes);
    assertThat(run("show").err()).contains("it is damaged");
    bytes["ThriceBook".length()]++;
    Files.write(book, bytes);
    assertThat(run("show").err()).contains("a newer version");
  }

  private Run run(String command, Object... arguments) {
    Object[] all =
        Arrays.copyOf(new Object[] {"book", command, "--book", book}, 4 + arguments.length);
    System.arraycopy(arguments, 0, all, 4, arguments.length);
    return Run.of(all);
  }
}

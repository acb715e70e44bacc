package org.thrice.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.thrice.Position;
import org.thrice.Version;
import org.thrice.book.Book;
import org.thrice.book.PolyglotEntry;
import org.thrice.book.Walk;
import org.thrice.book.grow.BookFiles;
import org.thrice.book.grow.Sketch;

class BookGrowTest {
  /** Black wins in 2, and only by Qh4. */
  private static final String TRAP = "e4 e6 d4 Bb4+ c3 Bxc3+ Nxc3";

  @TempDir Path folder;

  @Test
  void growsToItsSizeAndGivesEveryOpenPositionAMoveOutOfTheBook() throws IOException {
    Path file = grow("a.db", 25, "--threads=3");
    Book book = BookFiles.read(file);
    assertThat(book.size()).isEqualTo(25);
    assertThat(Walk.from(book, book.roots()))
        .filteredOn(at -> book.moves(at).size() < at.legalMoves().size())
        .filteredOn(at -> !book.worth(at).orElseThrow().proved())
        .isNotEmpty()
        .allMatch(at -> book.moves(at).stream().anyMatch(move -> move.positions() == 0));
    assertThat(Run.of("book", "check", "--book", file).out()).contains("holds in 25 of 25");
  }

  @Test
  void aUsersLineEntersTheBookAndItsWinIsProved() {
    Path file = grow("a.db", 50, TRAP);
    assertThat(Run.of("book", "show", "--book", file, TRAP).out())
        .contains("Qh4", "(proved)", "Proved: Black wins within 2 moves.");
    assertThat(Run.of("book", "show", "--book", file, "--json", "e4 e6 d4 Bb4+ c3 Bxc3+").out())
        .contains("\"move\":\"b1c3\",\"san\":\"Nxc3\",\"score\":{\"mate\":-2}");
    assertThat(Run.of("book", "check", "--book", file).status()).isZero();
  }

  @Test
  void aLostPositionIsProvedByAllItsMoves() {
    String lost = "4k3/8/8/8/8/8/8/3QK3 b - - 1+3 0 1";
    Path file = grow("a.db", 5, lost);
    assertThat(Run.of("book", "show", "--book", file, lost).out())
        .contains("Proved: White wins within 1 move.", "Ke7", "Kf7", "Kf8");
  }

  @Test
  void followsPeoplesGamesAndMeasuresHowManyItHolds() throws IOException {
    String game = "[Variant \"Three-check\"]\n\n%s *\n\n";
    String text = game.formatted("1. a4 a5").repeat(3) + game.formatted("1. h4 h5");
    Path games = Files.writeString(folder.resolve("games.pgn"), text);
    Path file = grow("a.db", 3, "--people=" + games, "--people-percent=100", "--threads=1");
    assertThat(Run.of("book", "coverage", "--book", file, "--people", games, "--plies=2").out())
        .containsPattern("1 +75.0%\n +2 +75.0%\n");
  }

  @Test
  void shardsGrowDifferentPositionsAndMergingLosesNone() throws IOException {
    Path base = grow("base.db", 30, "--threads=1");
    Files.copy(base, folder.resolve("1.db"));
    Files.copy(base, folder.resolve("2.db"));
    Path first = grow("1.db", 40, "--shard=1/2", "--threads=1");
    Path second = grow("2.db", 40, "--shard=2/2", "--threads=1");
    Set<Long> all = new HashSet<>(keys(first));
    all.addAll(keys(second));
    assertThat(Run.of("book", "merge", "--book", base, first, second).status()).isZero();
    assertThat(keys(base)).isEqualTo(all).hasSizeGreaterThan(40);
    assertThat(Run.of("book", "merge", "--book", base, first).out()).contains(" 0 of them new");
    assertThat(Run.of("book", "check", "--book", grow("base.db", 1)).status()).isZero();
  }

  @Test
  void aPositionThatOnlyMinimaxShowsToBeWonIsProved() throws IOException {
    Sketch sketch = new Sketch().line(TRAP + " Qh4 a3", -1500).line(TRAP + " a6", 0);
    Path file = sketch.save(folder.resolve("a.db"));
    grow("a.db", 1, "--proofs=0");
    assertThat(Run.of("book", "show", "--book", file, TRAP).out()).doesNotContain("Proved:");
    grow("a.db", 1, "--proofs=9", "--proof-nodes=20000");
    assertThat(Run.of("book", "show", "--book", file, TRAP).out()).contains("Black wins within 2");
    assertThat(growing(file, 1, "--proofs=9", "--proof-nodes=20000").err())
        .contains("has its size already");
  }

  @Test
  void anUnfinishedBookFailsTheCheckUntilItIsGrownAgain() throws IOException {
    Path file = new Sketch().line("e4 e6", 0).save(folder.resolve("a.db"));
    assertRefused(Run.of("book", "check", "--book", file), "unknown in 1 position;");
    assertThat(Run.of("book", "export", "--book", file, "--packed", folder.resolve("out")).err())
        .contains("the book is unfinished");
    assertThat(Run.of("book", "check", "--book", grow("a.db", 1)).status()).isZero();
  }

  @Test
  void mixedNetworksAndBudgetsAreNoted() throws IOException {
    Path own = grow("own.db", 2);
    assertThat(growing(own, 3).err()).doesNotContain("mixes");
    assertThat(Run.of("book", "check", "--book", own).out())
        .contains("Scored by " + Version.describe(), "first search had 1,000 nodes");
    Path other = new Sketch().line("e4", 0).save(folder.resolve("other.db"));
    for (Run run : List.of(Run.of("book", "merge", "--book", own, other), growing(other, 2))) {
      assertThat(run.status()).isZero();
      assertThat(run.err()).contains("mixes the scores of a test and Thrice", "from 1 nodes up");
    }
  }

  @Test
  void aFileInTheWrongPlaceOrUnderTheWrongNameIsExplained() throws IOException {
    Path file = folder.resolve("a.db");
    byte[] entry = PolyglotEntry.write(List.of(new PolyglotEntry(0x0102030405060708L, 1, 1)));
    Path polyglot = Files.write(folder.resolve("people.book"), entry);
    assertRefused(growing(file, 1, "--people=" + polyglot), "whose name must end in .bin");
    assertRefused(growing(file, 1, "games.pgn"), "is a file of games; to follow their moves");
    assertRefused(growing(file, 1, polyglot.toString()), "is a file; give a FEN or moves");
  }

  @Test
  void aDamagedOrForeignFileIsRefusedAndLeftAlone() throws IOException {
    byte[] sound = Files.readAllBytes(grow("a.db", 2));
    Path cut = Files.write(folder.resolve("cut.db"), Arrays.copyOf(sound, sound.length / 2));
    Path foreign = Files.writeString(folder.resolve("notes.txt"), "My openings");
    Path merged = folder.resolve("merged.db");
    for (Path bad : List.of(cut, foreign)) {
      byte[] before = Files.readAllBytes(bad);
      String cause = bad + ": it is " + (bad.equals(cut) ? "damaged" : "not a Thrice book");
      assertRefused(Run.of("book", "grow", "--book", bad), cause);
      assertRefused(Run.of("book", "show", "--book", bad), cause);
      assertRefused(Run.of("book", "merge", "--book", merged, folder.resolve("a.db"), bad), cause);
      assertThat(bad).hasBinaryContent(before);
    }
    assertRefused(Run.of("book", "show", "--book", merged), "no such file");
    assertThat(merged).doesNotExist();
  }

  private static void assertRefused(Run run, String cause) {
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err()).contains(cause);
  }

  private Path grow(String name, int positions, String... more) {
    Path file = folder.resolve(name);
    Run run = growing(file, positions, more);
    assertThat(run.status()).as(run.err()).isZero();
    return file;
  }

  private static Run growing(Path file, int positions, String... more) {
    Stream<String> usual =
        Stream.of(
            "book",
            "grow",
            "--book=" + file,
            "--nodes=1000",
            "--hash=1",
            "--positions=" + positions);
    return Run.of(Stream.concat(usual, Stream.of(more)).toArray());
  }

  private static Set<Long> keys(Path file) throws IOException {
    Book book = BookFiles.read(file);
    return Walk.from(book, book.roots()).stream().map(Position::key).collect(Collectors.toSet());
  }
}

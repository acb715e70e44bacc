package org.thrice.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExploreCommandTest {
  private static final String BLACK_WINS_IN_TWO = "e4 e6 d4 Bb4 c3 Bxc3 Nxc3";
  private static final String GAMES =
      """
      [White "Anna"]

      1. d4 d5 1-0

      [White "Ben"]

      1. e4 { best by test } e6 $1 ( 1... e5 2. Bc4 ) 2. Nf3 0-1
      """;

  @TempDir Path folder;

  @Test
  void newMovesBecomeVariationsAndAreKeptWhenTheInputEnds() {
    Run run = explore("e4 e6 2. d4\nback 2\ne5\ncomment too {open}\nstart\nNf3\n");
    assertThat(run.out()).contains("Variation: 1. e4 e5", "The game is saved in");
    assertThat(saved()).content().contains("1. e4 ( 1. Nf3 ) 1... e6 ( 1... e5 { too {open) } )");
  }

  @Test
  void aGameIsSteppedThroughWithoutWritingAnything() throws IOException {
    Run run = explore("\n\nend\ngoto 1...\n", games(), "--game", 2);
    assertThat(run.out())
        .containsSubsequence(
            "Game 2: Ben - Black, 0-1",
            "Next: 1. e4",
            "Comment: best by test",
            "Next: 1... e6 or e5",
            "Main line: 1. e4 e6 2. Nf3\n",
            "Main line: 1. e4\n");
    assertThat(saved()).doesNotExist();
  }

  @Test
  void aLoadedFileIsNeverReplaced() throws IOException {
    Path games = games();
    Run run = explore("load " + games + " 2\nNc3\nsave " + games + "\n");
    assertThat(run.out()).contains("exists already");
    assertThat(games).hasContent(GAMES);
    assertThat(saved()).content().contains("{ best by test } ( 1. Nc3 ) 1... e6 $1 ( 1... e5");
  }

  @Test
  void afterSaveTheNamedFileIsKeptUpToDate() {
    Path other = folder.resolve("my lines.pgn");
    explore("e4\nsave \"" + other + "\"\ne6\n");
    assertThat(other).content().contains("1. e4 e6 *");
    assertThat(saved()).content().contains("1. e4 *");
  }

  @Test
  void theBestLineTheThreatAndTheSolverAnswerForTheCurrentPosition() {
    assertThat(explore("solve 2\nbest\nthreat\nbest\nbest\nbest\n", BLACK_WINS_IN_TWO).out())
        .containsSubsequence(
            "#-2",
            "Only first move: Qh4",
            "4. Nxc3 Qh4",
            "If White passed: 5... Qx",
            "Black wins by the third check",
            "The game is over here");
    assertThat(saved()).content().contains("[Result \"0-1\"]");
  }

  @Test
  void theBookIsShownAsBookShowShowsIt() {
    String shown = Run.of("book", "show").out();
    assertThat(explore("book\n").out()).contains(shown.substring(shown.indexOf("Move ")));
  }

  @Test
  void theHashIsKeptBetweenSteps() {
    var nodes =
        explore("lines 3\n")
            .out()
            .lines()
            .filter(line -> line.startsWith("Depth"))
            .map(line -> Long.parseLong(line.split(" ", -1)[2].replace(",", "")))
            .toList();
    assertThat(nodes.get(1)).isLessThan(nodes.get(0));
  }

  @Test
  void aPastedFenOrPgnIsLoaded() {
    String fen = "4k3/8/8/8/8/8/8/3QK3 w - - 2+3 0 7";
    assertThat(explore(fen + "\nfen\nload 1. d4 (1. e4) d5\n").out())
        .containsSubsequence(fen + "\n7. ", "Next: 1. d4 or e4");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "e6 Ke3 | 2. Ke3 is not legal",
        "bakc | Type help",
        "back none | not a number",
        "best 9 | from 1 to 3",
        "goto x | a move's number",
        "load missing.pgn | can't read missing.pgn",
        "load 8/8 w | invalid FEN",
        "save /no/such/folder/x.pgn | can't write"
      })
  void aBadCommandIsExplainedAndLosesNothing(String typed, String message) {
    Run run = explore("e4\n" + typed + "\nc5\n");
    assertThat(run.out()).contains(message);
    assertThat(saved()).content().contains("1. e4 c5 *");
    assertThat(run.status()).isZero();
  }

  @Test
  void aGameThatCouldNotBeSavedFailsTheCommandEvenAfterAnotherIsLoaded() {
    Path full = Path.of("/dev/full");
    assumeTrue(Files.isWritable(full));
    Run run = Run.withInput("e4\nload d4\n", "explore", "--depth", 1, "--out", full);

    assertThat(run.out()).contains("1. e4 *");
    assertThat(run.status()).isEqualTo(1);
  }

  @Test
  void aGameThatTheFileLacksIsRefused() throws IOException {
    assertThat(explore("", games(), "--game", 5).err()).contains("has 2 games");
  }

  @Test
  void analyseSendsAFileOfGamesHere() {
    assertThat(Run.of("analyse", "game.pgn").err()).contains("'thrice explore game.pgn'");
  }

  private Path games() throws IOException {
    return Files.writeString(folder.resolve("games.pgn"), GAMES);
  }

  private Path saved() {
    return folder.resolve("saved.pgn");
  }

  private Run explore(String typed, Object... arguments) {
    Stream<Object> command = Stream.of("explore", "--depth", 5, "--out", saved());
    return Run.withInput(typed, Stream.concat(command, Stream.of(arguments)).toArray());
  }
}

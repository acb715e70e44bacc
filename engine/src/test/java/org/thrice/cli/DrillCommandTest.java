package org.thrice.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DrillCommandTest {
  /** After Qh4 the queen gives the last check on f2 or on e4. */
  private static final String PUZZLE =
      "rnbqk1nr/pppp1ppp/4p3/8/3PP3/2N5/PP3PPP/R1BQKBNR b KQkq - 3+1 bm Qh4; dm 2; fmvn 4;\n";

  /** Five checks by the queen win at once. */
  private static final String LAST_CHECK = "4k3/8/8/8/8/8/8/3QK3 w - - 1+3 bm Qd8; dm 1;\n";

  /** Either rook may take the queen. */
  private static final String FREE_QUEEN = "6k1/5ppp/8/8/8/8/5PPP/R1q1R1K1 w - - 3+3";

  @TempDir Path folder;

  @Test
  void aPuzzleIsPlayedToItsEndAgainstTheDefence() throws IOException {
    Run run = drill(PUZZLE, "Qh4\nQxf2\nQxe4\n");
    assertThat(run.out())
        .containsSubsequence(
            "Black wins in 2 moves", "Right. Thrice plays 5. ", "Black wins by the third check");
    assertThat(run.status()).isZero();
  }

  @Test
  void anyWinThatIsAsFastIsRight() throws IOException {
    assertThat(drill(LAST_CHECK, "Qa4\n").out()).contains("1 solved, 1 at the first try; 0 left");
  }

  @Test
  void aSlowerWinIsAskedAgainWithoutCountingAsAFailure() throws IOException {
    assertThat(drill(LAST_CHECK, "Qd2\nQh5\n").out())
        .containsSubsequence("there is a faster way", "1 solved, 1 at the first try");
  }

  @Test
  void aMoveAsGoodAsTheSolutionIsRightAndAWorseOneIsRefuted() throws IOException {
    // The king takes the new piece, so it doesn't matter which one it is.
    String record = "3rk3/2P2ppp/8/8/8/8/5PPP/6K1 w - - 3+3 bm cxd8=Q;";
    assertThat(drill(record, "h3\ncxd8=R\n").out())
        .containsSubsequence("Not h3: 1... ", "Try again", "Right. Thrice plays 1... Kxd8");
  }

  @Test
  void theMovePlayedInTheGameIsNamedAndWrong() throws IOException {
    String record =
        FREE_QUEEN + " bm Raxc1; am h3; id \"Anna - Ben\"; c0 \"https://example.org/1\";";
    assertThat(drill(record, "h3\nsolution\n").out())
        .containsSubsequence(
            "White played h3", "Not h3", "Solution: 1. Raxc1", "Anna - Ben", "example.org/1");
  }

  @Test
  void exercisesAreReadFromPgnWhateverTheFileIsCalled() throws IOException {
    String pgn = "[Event \"Drill\"]\n[FEN \"" + FREE_QUEEN + " 0 9\"]\n\n9. Raxc1 (9. h3?) h6 *\n";
    assertThat(drill(pgn, "solution\n").out()).contains("White played h3", "Solution: 9. Raxc1");
  }

  @ParameterizedTest
  @ValueSource(strings = {"drills.epd", "drills.pgn"})
  void theDrillsOfAReviewAreAsked(String name) {
    Path drills = folder.resolve(name);
    String game =
        """
        [Site "https://lichess.org/abcdefgh"]
        [FEN "3rk3/2P2ppp/8/8/8/8/5PPP/6K1 w - - 3+1 0 9"]

        9. h3 *
        """;
    assertThat(Run.withInput(game, "review", "-", "--drills", drills).status()).isZero();
    assertThat(Run.withInput("h3\nsolution\n", "drill", drills, "--nodes", 20_000).out())
        .containsSubsequence(
            "h3",
            "Find a better move",
            "Not h3",
            "%)",
            "9. cxd8",
            "/abcdefgh",
            "9... Rd1#, which wins at once");
  }

  @Test
  void aPgnDrillHasThePlayedMoveAsWrongAndLinksToWhereItsLineBranches() throws IOException {
    Path drills = folder.resolve("drills.pgn");
    String game =
        "[Site \"https://lichess.org/abcdefgh\"] e4 e6 Nc3 (d4 Bb4 c3 Bxc3 Nxc3 a6) Nc6 *";
    Run.withInput(game, "review", "-", "--nodes", 2000, "--variations", "--drills", drills);

    assertThat(drills).content().containsPattern("4... a6.*\\R.*abcdefgh#2\"");
    assertThat(drills).content().containsPattern("\\(\\s4...\\sa6\\s[$][24]\\s");
  }

  @Test
  void aVariationThatIsHeadedAsGoodIsRight() throws IOException {
    String pgn = "[FEN \"" + FREE_QUEEN + " 0 9\"]\n\n9. Raxc1 ( { As good: } 9. h3 ) *\n";

    assertThat(drill(pgn, "h3\n").out()).contains("Right.");
  }

  @Test
  void aFailedExerciseComesBackAfterTheOthers() throws IOException {
    assertThat(drill(LAST_CHECK + PUZZLE, "hint\nQd8\nskip\nQd8\n").out())
        .containsSubsequence(
            "Move the queen on d1",
            "will come back",
            "Black wins in 2",
            "Once more",
            "1 solved, 0 at the first try; 0 left");
  }

  @Test
  void theNextDrillStartsWithTheFailedAndLeavesOutTheSolved() throws IOException {
    String file = LAST_CHECK + FREE_QUEEN + " bm Raxc1;\n" + PUZZLE;
    drill(file, "Qd8\nskip\nKf8\n");
    assertThat(drill(file, "skip\n").out())
        .containsSubsequence("Solved earlier: 1 of 3", "Black wins in 2", "best move for White");
  }

  @Test
  void whenAllAreSolvedAllAreAskedAgain() throws IOException {
    drill(LAST_CHECK, "Qd8\n");
    assertThat(drill(LAST_CHECK, "").out()).contains("White wins in 1 move", "1 left");
  }

  @Test
  void aMistypedMoveIsNoFailure() throws IOException {
    assertThat(drill(LAST_CHECK, "Qb8\nhnit\n\nQd8\n").out())
        .contains("Qb8 is not legal", "Type help", "1 at the first try");
  }

  @Test
  void badRecordsAreNamedAndTheOthersAsked() throws IOException {
    String over = "3Qk3/8/8/8/8/8/8/4K3 b - - 0+3\n";
    Run run = drill(FREE_QUEEN + " bm Nf3;\n" + over + LAST_CHECK, "Qd8\n");
    assertThat(run.err()).contains(":1: Nf3 is not legal", ":2: the game is over");
    assertThat(run.out()).contains("1 solved");
    assertThat(run.status()).isEqualTo(1);
  }

  @Test
  void aFileOfPlayedGamesIsRefusedWithTheWayToMakeDrills() throws IOException {
    Run run = drill("[White \"Anna\"]\n\n1. e4 e5 1-0\n", "");
    assertThat(run.err()).contains("review --drills", "has no exercises");
    assertThat(run.status()).isEqualTo(1);
  }

  private Run drill(String exercises, String typed) throws IOException {
    Path file = Files.writeString(folder.resolve("drills.txt"), exercises);
    return Run.withInput(typed, "drill", file, "--nodes", 20_000);
  }
}

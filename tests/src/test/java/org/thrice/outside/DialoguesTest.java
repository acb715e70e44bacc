package org.thrice.outside;

import static org.assertj.core.api.Assertions.assertThat;
import static org.thrice.outside.Terminal.CTRL_A;
import static org.thrice.outside.Terminal.CTRL_C;
import static org.thrice.outside.Terminal.CTRL_D;
import static org.thrice.outside.Terminal.UP;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** {@code explore}, {@code drill} and {@code play} on a real terminal. */
@EnabledOnOs(OS.LINUX)
class DialoguesTest {
  private static final String BLACK_WINS_IN_TWO = "e4 e6 d4 Bb4 c3 Bxc3 Nxc3";

  @TempDir Path folder;

  @Test
  void ctrlCStopsASearchThenClearsALineThenLeavesWithTheAnalysisSaved() throws Exception {
    try (Terminal user = new Terminal(folder, "explore e4 --depth 3")) {
      user.enters("e6").sees("Main line: 1. e4 e6");
      user.enters("go").sees("Depth 4").presses(CTRL_C);
      user.enters("bac\t").sees("Next: 1... e6");
      user.types("e5").sees("e5").presses(CTRL_C);
      user.enters(UP).sees("Variation: 1. e4 e5");
      user.types(CTRL_C).sees("The game is saved in thrice-").endsWell();
    }
    assertThat(onlyFile()).content().contains("1. e4 e6 ( 1... e5 ) *");
  }

  @Test
  void aPastedGameIsExploredAndSaveGivesItsFileAName() throws Exception {
    try (Terminal user = new Terminal(folder, "explore --depth 2")) {
      user.enters("\033[200~[White \"Anna\"]\r\r1. e4 e6 *\033[201~").sees("Game 1: Anna");
      user.enters("d4").sees("Variation: 1. d4");
      user.enters("save lines.pgn").sees("saved in lines.pgn");
      user.types(CTRL_D).endsWell();
    }
    assertThat(onlyFile()).hasFileName("lines.pgn").content().contains("1. e4 ( 1. d4 ) 1... e6");
  }

  @Test
  void aPuzzleFromAReviewIsFailedAndComesBack() throws Exception {
    String winInThree = "rnbqk1nr/pppp1ppp/4p3/8/1b1PP3/2P5/PP3PPP/RNBQKBNR b KQkq - 3+2 0 3";
    Path game =
        Files.writeString(
            folder.resolve("game.pgn"), "[FEN \"" + winInThree + "\"]\n\nBxc3 Nxc3 a6 *");
    Path puzzles = folder.resolve("puzzles.epd");
    Checkout.thrice("review", game.toString(), "--depth", "2", "--puzzles", puzzles.toString())
        .assertSucceeded();
    try (Terminal user = new Terminal(folder, "drill puzzles.epd --nodes 20000")) {
      user.sees("Black wins in 3 moves").enters("skip");
      user.sees("Black wins in 2 moves").enters("Ke7").sees("Not Ke7", "Try again");
      user.enters("Qh4").sees("Right. Thrice plays 5. ");
      user.enters("solution").sees("Solution: 5... Qx", "will come back", "game.pgn:1");
      user.enters("").sees("Once more");
      user.types(CTRL_C).sees("0 solved").endsWell();
    }
    assertThat(folder.resolve("puzzles.epd.progress")).content().startsWith("failed rnbqk1nr/");
  }

  @Test
  void aPlayerEditsALineTakesBackALostGameAndHasItReviewed() throws Exception {
    String play = "play --color white --level 20 --depth 3 --moves '" + BLACK_WINS_IN_TWO + " Qh4'";
    try (Terminal user = new Terminal(folder, play)) {
      user.enters("3" + CTRL_A + "a").sees("Black wins by the third check");
      user.enters("undo").enters("resign").sees("White resigns");
      user.enters("reveiw").sees("The game is over");
      user.enters("review").sees("Player - Thrice level 20", "The game is saved in").endsWell();
    }
    assertThat(onlyFile()).content().contains("4. Nxc3 Qh4 0-1");
  }

  @Test
  void theClockRunsAtThePromptUntilTheFlagFalls() throws Exception {
    try (Terminal user = new Terminal(folder, "play --elo 1200 --clock 0.02+0")) {
      user.sees("is up").presses("e4\r").sees("White is out of time: 0-1");
      user.enters("").sees("The game is saved in").endsWell();
    }
    assertThat(onlyFile()).content().contains("Time forfeit", "[TimeControl \"1+0\"]");
  }

  private Path onlyFile() throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return assertThat(files).singleElement().actual();
    }
  }
}

package org.thrice.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlayCommandTest {
  private static final String BLACK_WINS_IN_TWO = "e4 e6 d4 Bb4 c3 Bxc3 Nxc3";

  @TempDir Path folder;

  @Test
  void aGameThatIsResignedIsSavedAndCanBeReviewed() {
    Run run = play("e4\nNf6\nundo\nundo\n1. d4\ng1f3\nresign\n");
    assertThat(run.out())
        .contains("Thrice plays 1... ", "Nf6 is not legal here", "no move of yours to take back")
        .contains("White resigns: 0-1", "The game is saved in");
    assertThat(game()).content().containsPattern("1\\. d4 \\S+ 2\\. Nf3 \\S+ 0-1");
    assertThat(Run.of("review", game(), "--depth", 1, "--json").field("result"))
        .containsExactly("0-1");
  }

  @Test
  void theEngineWinsByTheThirdCheck() {
    Run run = play("a3\n", "--color", "white", "--level", 20, "--moves", BLACK_WINS_IN_TWO);
    assertThat(run.out()).contains("Thrice plays 4... Qh4", "Black wins by the third check: 0-1");
    assertThat(game()).content().contains("[Black \"Thrice level 20\"]", "1. e4 e6", "# 0-1");
  }

  @Test
  void aHintIsTheBestMoveAtAnyLevelAndBlackSitsAtTheBottom() {
    Run run = play("hint\nquit\n", "--level", 0, "--moves", BLACK_WINS_IN_TWO);
    assertThat(run.out()).contains("You play Black", "h g f e d c b a", "Hint: Qh4");
    assertThat(game()).doesNotExist();
  }

  @Test
  void aGameFromASetUpPositionIsKeptWhenTheInputEnds() {
    String fen = "4k3/p7/8/8/8/8/8/R3K3 w Q - 2+3 0 9";
    assertThat(play("0-0-0\n", "--fen", fen).status()).isZero();
    assertThat(game()).content().contains("[FEN \"" + fen + "\"]", "[Result \"*\"]", "9. O-O-O ");
  }

  @Test
  void aFileThatCannotBeWrittenIsRefusedBeforeTheGame() {
    Run run = Run.withInput("e4\n", "play", "--out", folder);
    assertThat(run.err()).contains("it is a folder");
    assertThat(run.out()).isEmpty();
    assertThat(run.status()).isEqualTo(1);
  }

  @Test
  void anEarlierGameIsNotReplaced() {
    play("e4\n");
    assertThat(play("d4\n").err()).contains("exists already");
    assertThat(game()).content().contains("1. e4 ");
  }

  @Test
  void aRatingTakesThePlaceOfTheLevel() {
    assertThat(play("e4\n", "--elo", 1200).out()).contains("against Elo 1200", "Thrice plays 1...");
    assertThat(game()).content().contains("[Black \"Thrice Elo 1200\"]");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "--elo 1200 --level 3 | either --level or --elo",
        "--elo 100 | --elo must be from",
        "--clock 0+2 | like 5+3",
        "--clock 5:00 | like 5+3"
      })
  void aStrengthOrAClockThatMakesNoSenseIsWrongUsage(String flags, String message) {
    Run run = play("", (Object[]) flags.split(" "));
    assertThat(run.err()).contains(message);
    assertThat(run.status()).isEqualTo(2);
  }

  @Test
  void aBadCommandLeavesTheGameAsItWas() {
    Run run = play("e4\nhnit\nundo 2\nreview\n");
    assertThat(run.out()).contains("Type help", "without '2'", "comes after the game");
    assertThat(game()).content().containsPattern("1\\. e4 \\S+ \\*");
  }

  private Path game() {
    return folder.resolve("game.pgn");
  }

  private Run play(String typed, Object... flags) {
    Stream<Object> command = Stream.of("play", "--depth", 4, "--out", game());
    return Run.withInput(typed, Stream.concat(command, Stream.of(flags)).toArray());
  }
}

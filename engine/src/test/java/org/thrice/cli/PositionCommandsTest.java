package org.thrice.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** {@code analyse} and {@code solve}. */
class PositionCommandsTest {
  private static final String MOVES = "e4 e6 d4 Bb4 c3 Bxc3 Nxc3";
  private static final String PIECES = "rnbqk1nr/pppp1ppp/4p3/8/3PP3/2N5/PP3PPP/R1BQKBNR b KQkq -";
  private static final String BLACK_WINS_IN_TWO = PIECES + " 3+1 0 4";

  @ParameterizedTest
  @ValueSource(
      strings = {
        MOVES,
        "1. e4 e6 2.d4 Bb4+ 3. c3?? 3...Bxc3+ 4. ♘xc3 *",
        "--moves|e2e4 e7e6 d2d4 f8b4 c2c3 b4c3 b1c3",
        "startpos|--moves|" + MOVES,
        "e4|e6|d4|Bb4|c3|Bxc3|Nxc3",
        BLACK_WINS_IN_TWO,
        "--fen|" + PIECES + " 0 4 +0+2",
        "rnbqk1nr/pppp1ppp/4p3/8/3PP3/2N5/PP3PPP/R1BQKBNR|b|KQkq|-|3+1|0|4"
      })
  void everyWayOfNamingAPositionMeansTheSame(String arguments) {
    Run run = Run.of((Object[]) ("analyze|--depth|4|--json|" + arguments).split("\\|"));
    assertThat(run.field("fen")).containsExactly(BLACK_WINS_IN_TWO);
    assertThat(run.field("bestmove")).containsExactly("d8h4");
  }

  @Test
  void jsonScoresAreForTheSideToMoveAndTextForWhite() {
    JsonObject result =
        Run.of("analyse", MOVES, "--depth", 5, "--lines", 2, "--json").json().get(0);
    assertThat(result.getAsJsonArray("lines")).hasSize(2);
    JsonObject best = result.getAsJsonArray("lines").get(0).getAsJsonObject();
    assertThat(best.get("score")).hasToString("{\"mate\":2}");
    assertThat(best.get("wdl")).hasToString("[1000,0,0]");
    assertThat(Run.strings(best.get("pv"))).hasSize(3).startsWith("d8h4");
    assertThat(Run.strings(best.get("san"))).hasSize(3).startsWith("Qh4");
    assertThat(Run.of("analyse", MOVES, "--depth", 5).out())
        .contains("Black has given 2 of 3 checks", "#-2     0%    0%  100%  4... Qh4 5. ")
        .doesNotContain("\033");
  }

  @Test
  void explainNamesTheChecksAtHandAndTheThreat() {
    assertThat(Run.of("analyse", "e4 e6 d4 Bb4 c3 Bxc3 Nxc3 Qh4", "--depth", 2, "--explain").out())
        .contains("Material", "White: none", "Qxf2#", "Qxe4#")
        .containsPattern("If White passed: 5\\.\\.\\. Qx..# \\(#-1\\)");
    assertThat(Run.of("analyse", "e4 e6 d4 Bb4", "--depth", 2, "--explain").out())
        .contains("White must answer the check");
    JsonObject why =
        Run.of("analyse", "e4 e6 d4", "--depth", 2, "--explain", "--json")
            .json()
            .get(0)
            .getAsJsonObject("explain");
    assertThat(why.get("checks")).hasToString("{\"white\":[],\"black\":[\"f8b4\"]}");
  }

  @Test
  void aFinishedGameHasNoBestMove() {
    String over = "3Qk3/8/8/8/8/8/8/4K3 b - - 0+3 1 1";
    assertThat(Run.of("analyse", over, "--explain").out())
        .contains("White wins by the third check");
    assertThat(Run.of("analyse", over, "--json").out())
        .contains("\"bestmove\":null", "{\"mate\":0}");
  }

  @Test
  void solveGivesTheLengthTheFirstMovesAndTheLine() {
    JsonObject win = Run.of("solve", MOVES, "--within", 5, "--json").json().get(0);
    assertThat(win.get("result").getAsString()).isEqualTo("win");
    assertThat(win.get("moves").getAsInt()).isEqualTo(2);
    assertThat(Run.strings(win.get("solutions"))).containsExactly("d8h4");
    assertThat(Run.strings(win.get("line"))).hasSize(3).startsWith("d8h4");
    assertThat(Run.of("solve", MOVES, "--within", 5).out())
        .contains("Black wins in 2 moves.\nOnly first move: Qh4\nMain line: 4... Qh4 5. ");
    assertThat(Run.of("solve", MOVES, "--within", 1).out())
        .contains("no forced win within 1 move.");
  }

  @Test
  void solveSaysWhatWasProvedWhenALimitRunsOut() {
    assertThat(Run.of("solve", "--within", 9, "--depth", 3, "--json").out())
        .contains("\"result\":\"unknown\",\"proved\":{\"noWinWithin\":2}");
    assertThat(Run.of("solve", "--within", 9, "--depth", 3).out())
        .contains("Unknown", "Proved: White has no forced win within 2 moves.");
  }

  @Test
  void aBadLineOfAFileIsReportedAndTheOthersAreDone() {
    String file = "# two\n" + PIECES + " 3+1 bm Qh4;\n\n8/8 w - -\n\"" + PIECES + "\"\n";
    Run run = Run.withInput(file, "solve", "--file", "-", "--within", 2, "--json");
    assertThat(run.field("result")).containsExactly("win", "none");
    assertThat(run.err()).startsWith("thrice: (standard input):4: invalid FEN");
    assertThat(run.status()).isEqualTo(1);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "analyse|e4 e5 Nf6; 1; 2. Nf6 is not legal here",
        "analyse|8/8/8/8/8/8/8/8 w - -; 1; each side needs exactly one king",
        "analyse|game.pgn; 1; thrice review game.pgn",
        "analyse|pom.xml; 1; put --file before it",
        "analyse|--file|missing.epd; 1; can't read missing.epd: there is no such file",
        "analyse|--file|src; 1; it is a folder",
        "analyse|--file|-; 1; has no positions",
        "analyse|--hash|2000000000; 1; no room for a hash table",
        "solve|--within|1|--hash|2000000000; 1; no room for a hash table",
        "analyse|--file|-|e4; 2; --file can't be combined",
        "analyse|e4|--moves|e5; 2; not both",
        "analyse|--depth|0; 2; --depth must be at least 1",
        "analyse|--lines|-1; 2; --lines must be at least 1",
        "analyse|--variant|atomic; 2; is not 3check",
        "solve; 2; --within",
        "solve|--within|101; 2; from 1 to 100",
        "review|x.pgn|--shard|3/2; 2; is not I/N",
        "play|--level|21; 2; from 0 to 20",
        "play|--color|red; 2; is not white, black or random",
        "analys; 2; Did you mean analyse?"
      })
  void aMistakeIsNamedInAFewLinesWithItsStatus(String arguments, int status, String message) {
    Run run = Run.of((Object[]) arguments.split("\\|"));
    assertThat(run.err()).contains(message).doesNotContain("Exception");
    assertThat(run.err().lines()).hasSizeLessThan(4);
    assertThat(run.out()).isEmpty();
    assertThat(run.status()).isEqualTo(status);
  }

  @ParameterizedTest
  @ValueSource(strings = {"analyse", "solve", "review", "play"})
  void helpHasExamples(String command) {
    Run run = Run.of(command, "--help");
    assertThat(run.out()).contains("Examples:", "  thrice " + command);
    assertThat(run.status()).isZero();
    assertThat(Run.of("help", command)).isEqualTo(run);
  }

  @Test
  void helpAloneListsTheCommands() {
    assertThat(Run.of("help")).isEqualTo(Run.of("--help"));
  }
}

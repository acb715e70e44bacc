package org.thrice.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import org.junit.jupiter.api.Test;

/** Chosen first moves, and files of positions with known answers. */
class TestSuitesTest {
  /** Only Qh4 wins in two moves. */
  private static final String WIN_IN_TWO =
      "rnbqk1nr/pppp1ppp/4p3/8/3PP3/2N5/PP3PPP/R1BQKBNR b KQkq - 3+1";

  private static final String MOVES_SUITE =
      suite("bm Qh4; id \"one\";", "bm a6 a5;", "am Qh4;", "am a6;", "id \"no answer\";");

  @Test
  void onlyTheChosenFirstMovesAreSearched() {
    Run run = Run.of("analyse", "--searchmoves", "a3, b1c3", "--depth", 3, "--lines", 5, "--json");
    assertThat(run.json().get(0).getAsJsonArray("lines"))
        .map(line -> Run.strings(((JsonObject) line).get("san")).get(0))
        .containsExactlyInAnyOrder("a3", "Nc3");
  }

  @Test
  void aChosenMoveThatIsIllegalFailsItsPositionAlone() {
    String file = "4k3/8/8/8/8/8/8/3QK3 w - -\n" + suite("");
    Run run = read(file, "analyse", "--searchmoves", "a6", "--depth", "2", "--json");
    assertThat(run.err()).contains(":1: --searchmoves: a6 is not legal");
    assertThat(run.field("bestmove")).containsExactly("a7a6");
    assertThat(run.status()).isEqualTo(1);
    assertThat(Run.of("analyse", "--searchmoves", " ").status()).isEqualTo(2);
  }

  @Test
  void bestAndAvoidedMovesAreScoredInText() {
    assertThat(read(MOVES_SUITE, "analyse", "--depth", "5").out())
        .startsWith("one\n")
        .containsSubsequence(
            "Solved: play Qh4",
            "Not solved: play a6 or a5",
            "Not solved: don't play Qh4",
            "Solved: don't play a6",
            "no answer")
        .endsWith("2 of 4 solved\n");
  }

  @Test
  void jsonKeepsOneObjectForEachPosition() {
    Run run = read(MOVES_SUITE, "analyse", "--depth", "5", "--json");
    assertThat(run.json())
        .map(object -> object.get("id") + " " + object.get("solved"))
        .containsExactly(
            "\"one\" true", "null false", "null false", "null true", "\"no answer\" null");
    assertThat(run.err()).contains("2 of 4 solved");
    assertThat(run.status()).isZero();
  }

  @Test
  void anAnswerThatMakesNoSenseIsNotScored() {
    Run run = read(suite("bm Qh5;"), "analyse", "--depth", "2", "--json");
    assertThat(run.json()).singleElement().matches(object -> !object.has("solved"));
    assertThat(run.err()).contains(":1: not scored: Qh5 is not legal");
    assertThat(read(suite("dm two;"), "solve", "--within", "1").err())
        .contains("dm must be from 1 to 100, not 'two'");
  }

  @Test
  void theLengthOfAWinIsChecked() {
    String file = suite("dm 2; id \"one\";", "dm 1;", "dm 3;");
    assertThat(read(file, "solve").out())
        .containsSubsequence("one", "dm 2 is right", "no win is that fast", "is a faster win")
        .endsWith("1 of 3 solved\n");
    assertThat(read(file, "solve", "--within", "3", "--json").field("solved"))
        .containsExactly("true", "false", "false");
    assertThat(read(suite("dm 2;"), "solve", "--within", "1").out()).contains("beyond --within");
  }

  @Test
  void withoutALengthTheSolverNeedsWithin() {
    Run run = read(suite("", "dm 2;"), "solve", "--json");
    assertThat(run.err()).contains(":1: there is no dm");
    assertThat(run.field("result")).containsExactly("win");
    assertThat(run.status()).isEqualTo(1);
  }

  private static String suite(String... operations) {
    return WIN_IN_TWO + " " + String.join("\n" + WIN_IN_TWO + " ", operations) + "\n";
  }

  private static Run read(String file, String... command) {
    return Run.withInput(file, (Object[]) (String.join("|", command) + "|--file|-").split("\\|"));
  }
}

package org.thrice.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReviewCommandTest {
  /** Black lets a forced win go with 4... a6, and White gives it back. */
  private static final String GAME =
      """
      [White "Ann"]
      [Black "Bob"]
      [Variant "3check"]

      1. e4 { [%eval 99.9] [%clk 0:02:59] } e6 2. d4 $5 (2. Nf3 -- 3. d4 { idea }) Bb4+ 3. c3 Bxc3+
      4. Nxc3 a6 { slow } 5. a3 Qh4 6. Nf3 Qxf2+ 0-1

      """;

  @TempDir Path folder;

  @Test
  void aMissedAndAnAllowedWinAreFound() {
    JsonObject game = review(GAME, "--json").json().get(0);
    JsonObject missed = game.getAsJsonArray("moves").get(7).getAsJsonObject();
    assertThat(missed.get("missedWin").getAsBoolean()).isTrue();
    assertThat(missed.get("bestmove").getAsString()).isEqualTo("d8h4");
    assertThat(missed.get("bestScore")).hasToString("{\"mate\":2}");
    assertThat(game.getAsJsonObject("black").get("missedWins").getAsInt()).isEqualTo(1);
    assertThat(game.getAsJsonObject("white").get("allowedWins").getAsInt()).isGreaterThan(1);
    assertThat(review(GAME).out())
        .contains("Game 1: Ann - Bob", "Black wins by the third check", "Misses a win in 2.");
  }

  @Test
  void annotatedPgnKeepsWhatWasThereAndCanBeReviewedAgain() throws IOException {
    Path out = folder.resolve("out.pgn");
    review(GAME, "--out", out);
    String annotated = Files.readString(out);
    assertThat(annotated.replace('\n', ' '))
        .contains("[White \"Ann\"]", "[Variant \"Three-check\"]", "[%clk 0:02:59]", "2. d4 $5")
        .contains("{ slow }", "( 2. Nf3 { -- d4 idea } )", "Misses a win in 2. Qh4 was best. }")
        .contains("( { Better (#-2, Black 90%): } 4... Qh4 5. ", "( { Refutation (")
        .contains("4. Nxc3 { [%eval #-2] }", "Qxf2# 0-1")
        .doesNotContain("99.9");
    review(annotated, "--out", out);
    assertThat(out).hasContent(annotated);
  }

  @Test
  void theUsersOwnMarkOutlastsAReviewThatAgreedWithIt() throws IOException {
    Path out = folder.resolve("out.pgn");
    review("1. e4 e6 2. d4 $4 { mine } *", "--out", out);
    String annotated = Files.readString(out);
    assertThat(annotated.replace('\n', ' ')).contains("Blunder, as marked:");

    review(annotated, "--out", out);
    assertThat(out).hasContent(annotated);
  }

  @Test
  void anotherBookCanBeNamedAndIsNeverReplaced() {
    Path book = folder.resolve("small.db");
    Run.of("book", "grow", "--book", book, "--positions", 1, "--nodes", 200, "--threads", 1);

    assertThat(review(GAME).out()).contains("Is a proved loss");
    assertThat(review(GAME, "--book", book).out()).contains("Game 1").doesNotContain("proved loss");
    assertThat(review(GAME, "--book", book, "--out", book).err()).contains("would replace");
    assertThat(Run.withInput("book\n", "explore", "--depth", 1, "--book", book).out())
        .contains(Run.of("book", "show", "--book", book).out().replaceFirst("(?s).*?Move ", ""));
  }

  @Test
  void aProofThatIsBeyondTheEffortIsReportedWithoutItsMoves() {
    Path out = folder.resolve("out.pgn");
    Path page = folder.resolve("out.html");
    Path cache = folder.resolve("cache.db");
    Object[] words = {"review", "-", "--nodes", 1, "--out", out, "--html", page, "--cache", cache};
    String game =
        "[FEN \"rnbqkb1r/pppp1Bpp/5n2/4p3/4P3/8/PPPP1PPP/RNBQK1NR b KQkq - 2+3 0 3\"] 3... Ke7 *";
    Run first = Run.withInput(game, words);

    assertThat(first.status()).isZero();
    assertThat(out).content().contains("[%eval #6]", "Is a proved loss.", "Refutation (#6,");
    assertThat(page).isNotEmptyFile();
    assertThat(Run.withInput(game, words).out()).isEqualTo(first.out());
  }

  @Test
  void onlyThricesOwnEarlierRemarksAreDropped() {
    Path out = folder.resolve("out.pgn");
    String old = "1. e4? { Mistake. Costs a check. a3 was best. } e6 *";
    review("[Annotator \"Thrice\"] " + old + "\n[Annotator \"Ann\"] " + old, "--out", out);
    assertThat(out).content().containsOnlyOnce("$2").containsOnlyOnce("Costs a check");
  }

  @Test
  void aMoveGetsTheSameVerdictInEveryGame() {
    String games = "1. e3 e6 2. Nf3 Nf6 3. d4 *\n1. Nf3 Nf6 2. e3 e6 3. d4 Bb4+ 4. c3 *\n";
    List<JsonObject> both = review(games, "--json").json();
    assertThat(both.get(0).getAsJsonArray("moves").get(4))
        .isEqualTo(both.get(1).getAsJsonArray("moves").get(4));
  }

  @Test
  void aMoveThatAllowsAWinningSacrificeIsABlunderEvenAtLowEffort() {
    String game = "[FEN \"r2q1rk1/pp3ppp/2nbR3/3B4/8/5Q1P/PPPP1PP1/R1B4K b - - 3+3 0 13\"] fxe6 *";

    assertThat(Run.withInput(game, "review", "-", "--nodes", 2000).out()).contains("13... fxe6??");
  }

  @Test
  void theSearchsOwnChoiceGivesWayOnceItIsProvedToLose() {
    String game = "[FEN \"r2q1r1k/pp4pp/2nbB3/7Q/8/7P/PPPP1PP1/R1B4K b - - 2+3 2 15\"] h6 *";

    assertThat(Run.withInput(game, "review", "-", "--nodes", 500, "--json").out())
        .contains("\"score\":{\"mate\":-3}")
        .doesNotContain("\"bestmove\":\"h7h6\"");
  }

  @Test
  void variationsAreJudgedWhenAskedFor() {
    Path repertoire = Path.of("src/test/resources/cases/repertoire.pgn");
    Path out = folder.resolve("out.pgn");
    assertThat(Run.of("review", repertoire).out()).doesNotContain("2. d4?");
    assertThat(Run.of("review", repertoire, "--variations", "--out", out).out())
        .contains("2. d4??  Blunder", "2. d4 Bb4+");
    assertThat(out).content().containsPattern("2. d4\\s[$]4");
  }

  @Test
  void theEnginesScaleIsAChoice() {
    assertThat(review(GAME, "--scale", "engine").out()).contains("(#-2, Black 100%)");
    assertThat(review(GAME, "--scale", "people").out()).contains("(#-2, Black 90%)");
  }

  @Test
  void aGameKeepsItsOwnRulesInTheVariantTag() {
    Path out = folder.resolve("out.pgn");
    review(
        "[Variant \"Standard\"]\n\n1. e4 *\n\n[Variant \"3check960\"]\n\n1. e4 *\n",
        "--chess960",
        "--out",
        out);
    assertThat(out).content().contains("[Variant \"Standard\"]", "[Variant \"3check960\"]");
  }

  @Test
  void everyPuzzleHasExactlyOneFastestWin() throws IOException {
    Path puzzles = folder.resolve("puzzles.epd");
    review(GAME, "--puzzles", puzzles);
    assertThat(Files.readString(puzzles)).contains("R1BQKBNR b KQkq - 3+1 bm Qh4; dm 2; pv Qh4 ");
    assertThat(Run.of("solve", "--file", puzzles, "--within", 6, "--json").json())
        .isNotEmpty()
        .allSatisfy(answer -> assertThat(answer.getAsJsonArray("solutions")).hasSize(1));
  }

  @Test
  void anErrorBecomesOneDrillHoweverOftenItWasMade() {
    String game = "[Site \"https://lichess.org/abcdefgh\"]\n" + GAME;
    Path epd = folder.resolve("drills.epd");
    Path pgn = folder.resolve("drills.PGN");
    review(game + game, "--drills", epd);
    review(game + game, "--drills", pgn);
    assertThat(epd)
        .content()
        .containsOnlyOnce("bm Qh4; am a6;")
        .contains("c0 \"https://lichess.org/abcdefgh#7\";");
    assertThat(pgn).content().containsOnlyOnce("[Event \"Ann - Bob, 4... a6?").contains("[FEN ");
    assertThat(review(game, "--drills", folder.resolve("drills.txt")).err())
        .contains("ends in .epd or .pgn");
  }

  @Test
  void threadsAndShardsChangeNoResult() {
    String games = GAME + "1. d4 d5 *\n\n1. Nf9 *\n\n1. c4 e5 2. Nc3 *\n\n" + GAME;
    List<String> whole = review(games, "--json", "--threads", 1).out().lines().toList();
    assertThat(whole).hasSize(4);
    assertThat(review(games, "--json", "--threads", 3).out().lines())
        .containsExactlyElementsOf(whole);
    List<String> parts = new ArrayList<>();
    for (String shard : List.of("1/2", "2/2")) {
      parts.addAll(review(games, "--json", "--shard", shard).out().lines().toList());
    }
    assertThat(parts).containsExactlyInAnyOrderElementsOf(whole);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "1. e4 e5 2. Nf6 * | 1 | (standard input):1: 2. Nf6 is not legal here; did you mean Nf3?",
        "1. e4 -- 2. d4 * | 1 | 1... '--' is a null move",
        "e4 e6 d4 Bb4 c3 Bxc3 Nxc3 Qh4 a3 Qxf2 Kxf2 * | 1 | ordinary chess, use --variant chess",
        "[FEN \"8/8 w - -\"] * | 1 | invalid FEN",
        "[Variant \"Crazyhouse\"] 1. e4 d5 2. exd5 Qxd5 3. P@e4 * | 0 | skipped a game of the variant",
        "Played in May | 0 | skipped text"
      })
  void whatCannotBeReviewedIsNamedAndTheRestIsDone(String first, int status, String message) {
    Path out = folder.resolve("out.pgn");
    Run run = review(first + "\n\n" + GAME, "--json", "--out", out);
    assertThat(run.err()).contains(message);
    assertThat(run.field("result")).containsExactly("0-1");
    assertThat(run.status()).isEqualTo(status);
    assertThat(out).content().containsOnlyOnce("[White");
  }

  @ParameterizedTest
  @CsvSource({
    "Three-check, 3check",
    "3-Check, 3check",
    "THREE CHECK, 3check",
    "threecheck, 3check",
    "3check960, 3check",
    "5check, 5check",
    "Standard, chess",
    "chess 960, chess",
    "fischerandom, chess"
  })
  void theVariantTagDecidesInEverySpelling(String tag, String variant) {
    Run run = review("[Variant \"" + tag + "\"] 1. e4 *", "--json", "--variant", "5check");
    assertThat(run.field("variant")).containsExactly(variant);
    assertThat(run.err()).isEmpty();
  }

  @Test
  void withoutATagTheFlagDecidesAndANoteSaysSo() {
    Run run = review("e4 e5 Nf3 Nf6 Bc4 Bc5 0-0 0-0", "--json", "--variant", "chess");
    assertThat(run.field("variant")).containsExactly("chess");
    assertThat(run.err()).contains("without a Variant tag are taken to be chess");
  }

  @Test
  void anOutputNeverReplacesTheInputOrAnotherOutput() throws IOException {
    Path input = Files.writeString(folder.resolve("games.pgn"), GAME);
    Path link = Files.createLink(folder.resolve("link.pgn"), input);
    for (Path output : List.of(input, folder.resolve("./games.pgn"), link)) {
      assertThat(Run.of("review", input, "--html", output).err())
          .contains("would replace the input");
    }
    Path twice = folder.resolve("twice");
    assertThat(Run.of("review", input, "--out", twice, "--html", twice).err())
        .contains("two outputs");
    assertThat(input).hasContent(GAME);
    assertThat(files()).containsExactlyInAnyOrder(input, link);
  }

  @Test
  void aFailureLeavesEarlierFilesAsTheyWere() throws IOException {
    Path out = Files.writeString(folder.resolve("out.pgn"), "earlier");
    Run unwritable = review(GAME, "--out", out, "--html", folder.resolve("no/page.html"));
    Run empty = review("nothing here", "--out", out);
    assertThat(unwritable.err()).contains("can't write", "no such file or folder");
    assertThat(empty.err()).contains("has no games");
    assertThat(List.of(unwritable.status(), empty.status())).containsOnly(1);
    assertThat(out).hasContent("earlier");
    assertThat(files()).containsExactly(out);
  }

  @Test
  void namesAndCommentsStayText() throws IOException {
    String name = "</template><b>\"Zoë\"\\ \033[31m\u009B";
    String game =
        "[White \"" + name.replace("\\", "\\\\").replace("\"", "\\\"") + "\"] 1. e4 {\"><b>} *";
    Path page = folder.resolve("page.html");
    Run json = review(game, "--json", "--html", page);
    assertThat(json.json().get(0).getAsJsonObject("tags").get("White").getAsString())
        .isEqualTo(name);
    assertThat(json.out()).matches("[ -~]+\n");
    assertThat(review(game).out()).contains("\"Zoë\"").doesNotContain("\033", "\u009B");
    assertThat(Files.readString(page)).contains("Zoë").doesNotContain("<b>");
  }

  private List<Path> files() throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files.toList();
    }
  }

  private static Run review(String games, Object... flags) {
    Stream<Object> command = Stream.of("review", "-", "--nodes", 5000);
    return Run.withInput(games, Stream.concat(command, Stream.of(flags)).toArray());
  }
}

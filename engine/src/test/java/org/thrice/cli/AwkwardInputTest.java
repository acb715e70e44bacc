package org.thrice.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Inputs of the kinds that users have reported of chess programs, each with its right answer. */
class AwkwardInputTest {
  private static final Path CASES = Path.of("src/test/resources/cases");
  private static final String START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -";
  private static final String GAME =
      "[Event \"x\"]\n[Variant \"3check\"]\n\n1. e4 e6 2. Nf3 {ok} Nc6 *\n\n";

  @TempDir Path folder;

  @Test
  void aKingOffItsSquareCannotCastle() {
    Run run =
        Run.of("solve", "--within", 1, "--json", "--file", CASES.resolve("phantom-castling.epd"));
    assertThat(run.field("result")).containsExactly("none");
    assertThat(run.err()).contains(".epd:1: dropped the castling rights K", "outside Chess960");
  }

  @Test
  void staleCastlingRightsAreDroppedWithANote() {
    Run run = analyse("--file", CASES.resolve("stale-castling.epd"));
    assertThat(run.field("bestmove")).containsExactly("e1e8");
    assertThat(run.err()).contains("dropped the castling rights KQkq");
    assertThat(run.status()).isZero();
  }

  @Test
  void textInQuotesIsNoOperation() {
    assertThat(analyse("--file", CASES.resolve("quoted-operation.epd")).field("fen"))
        .containsExactly(START + " 3+3 0 1");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        START + " 0 1 Nf3",
        START + " 0 1|Nf3",
        START + " Nf3",
        START + " 3+3 1. Nf3",
        START + " 0 1 +0+0 1.♘f3+=",
        START + " 0 1 moves g1f3",
        "--fen|" + START + " 0 1 Nf3",
        "--fen|" + START + "|Nf3",
        "startpos|Nf3",
        "position startpos moves g1f3",
        "fen|" + START + "|moves|g1f3",
        "1. Nf3 +/-"
      })
  void movesAfterAFenArePlayed(String arguments) {
    assertThat(analyse((Object[]) arguments.split("\\|")).field("fen"))
        .containsExactly("rnbqkbnr/pppppppp/8/8/8/5N2/PPPPPPPP/RNBQKB1R b KQkq - 3+3 1 1");
  }

  @ParameterizedTest
  @CsvSource({"double-forfeit.pgn, '[6, 0]'", "glued-symbol.pgn, [6]", "unquoted-tag.pgn, [1]"})
  void everyMoveIsReadAndNoOther(String file, String plies) {
    Run run = review(CASES.resolve(file));
    assertThat(run.json().stream().map(game -> game.getAsJsonArray("moves").size()).toList())
        .hasToString(plies);
    assertThat(run.status()).isZero();
  }

  @Test
  void commentsAndVariationsKeepTheirOrder() throws IOException {
    review(CASES.resolve("comment-after-variation.pgn"), "--out", out());
    assertThat(Files.readString(out()).replace('\n', ' '))
        .containsSubsequence("{ I had planned }", "( 1... c5 )", "{ but changed my mind. }");
  }

  @Test
  void aNamedEncodingGivesTheRightNamesAndAGuessGetsANote() {
    Path file = CASES.resolve("cp1251.pgn");
    assertThat(review(file, "--encoding", "windows-1251").json().get(0).get("white").toString())
        .contains("Соколов, Иван");
    assertThat(review(file).err()).contains("is read as Latin-1; --encoding changes that");
    assertThat(review(file, "--encoding", "UTF-8").err()).contains("not text in the encoding");
    assertThat(analyse("--file", file, "--encoding", "klingon").err()).contains("not an encoding");
  }

  @ParameterizedTest
  @CsvSource({
    "local-letters.pgn, piece letters of another language",
    "lichess.ndjson, this is Lichess's NDJSON; export",
    "four-player.pgn4, this is PGN4"
  })
  void whatCannotBeReadGetsOneMessage(String file, String message) {
    Run run = review(CASES.resolve(file));
    assertThat(run.err()).hasLineCount(1).contains(message);
    assertThat(run.status()).isEqualTo(1);
  }

  @Test
  void halfADatabaseDoesNotPassAsWholeOrReplaceAnEarlierOutput() throws IOException {
    Files.writeString(out(), "earlier");
    Run run = review(CASES.resolve("cut-short.pgn.zst"), "--shard", "1/100", "--out", out());
    assertThat(run.err()).contains("the compressed data is cut short", "is left as it was");
    assertThat(run.status()).isEqualTo(1);
    assertThat(out()).hasContent("earlier");
  }

  @ParameterizedTest
  @ValueSource(strings = {"[Eve", "[Event \"x\"]\n", "1. e4 e", "1. e4 e6", "{o"})
  void plainTextThatBreaksOffReplacesNothingButMayMakeANewFile(String end) throws IOException {
    String cut = GAME + GAME.substring(0, GAME.indexOf(end) + end.length());
    Path page = folder.resolve("page.html");
    Files.writeString(out(), "earlier");
    Run run = Run.withInput(cut, "review", "-", "--depth", 1, "--out", out(), "--html", page);
    assertThat(run.err()).contains("breaks off within the game that begins on line 6");
    assertThat(run.status()).isEqualTo(1);
    assertThat(out()).hasContent("earlier");
    assertThat(page).content().endsWith("</html>\n");
  }

  @Test
  void aSlowerWinIsNotAMissedOne() {
    JsonObject game = Run.of("review", "--json", CASES.resolve("slower-win.pgn")).json().get(0);
    assertThat(game.getAsJsonObject("white").get("missedWins").getAsInt()).isZero();
  }

  @Test
  void aFlagChoosesTheSpellingOfTheVariant() {
    Run.withInput(GAME, "review", "-", "--depth", 1, "--out", out(), "--pgn-for", "cutechess");
    assertThat(out()).content().contains("[Variant \"3check\"]");
    Path played = folder.resolve("played.pgn");
    Run.withInput("e4\n", "play", "--depth", 1, "--out", played, "--pgn-for", "cute-chess");
    assertThat(played).content().contains("[Variant \"3check\"]");
  }

  private Path out() {
    return folder.resolve("out.pgn");
  }

  private static Run analyse(Object... arguments) {
    return quickly("analyse", arguments);
  }

  private static Run review(Object... arguments) {
    return quickly("review", arguments);
  }

  private static Run quickly(String command, Object... arguments) {
    return Run.of(
        Stream.concat(Stream.of(command, "--depth", 1, "--json"), Stream.of(arguments)).toArray());
  }
}

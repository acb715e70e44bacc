package org.thrice.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.thrice.Variant;
import org.thrice.io.Lines;
import org.thrice.report.MoveText;

class PgnReaderTest {
  private static final String NEXT = "\n\n[Event \"Next\"]\n\n1. d4 *\n";

  private static final String RICH =
      """
      [Event "A \\"quoted\\" \\\\ name"]
      [Site "?"]
      [Date "????.??.??"]
      [Round "?"]
      [White "?"]
      [Black "?"]
      [Result "1-0"]
      [Variant "Three-check"]

      { first } 1. e4 $1 { [%clk 0:01:00] } ( 1. d4 { or } 1... d5 ( 1... Nf6 ) )
      { after } $2 ( 1. c4 ) 1... e5 2. Nf3 1-0

      """;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "[Event \"x\"]\n\n1. e4 e5 2. Nf3 1-0",
        "[Event \"x\"]\r\n1.e4 e5 2.Nf3 1-0\r\n",
        "e4 e5 Nf3 1-0",
        "[Event My game]\n[Result '1-0']\n\n1. e4N e5=/∞ 2. Nf3‼",
        "1. e4 e5 2. Nf3 +:-",
        "1. e4 e5 2. ♘\uFE0Ef3 1 - 0",
        "[Result \"1 - 0\"] 1. e4 e5 2. Nf3 *",
        "1 e4 1… e5 2Nf3 1–0",
        "1\\. e4 \\$1 e5 2\\. ♘f3 1:0",
        "My games\nfrom 2024\n\n[Event \"x\"] [Result \"1-0\"] 1. e4!? e5?? 2. Nf3",
        "% note\n1. e4 ; a remark\ne5 {a\n[long] one} 2. Nf3 (2. f4 1/2-1/2) += 1-0 {over}",
        "[Event \"x\"]\n\n[Site \"C:\\games\\\"]\n\n\n1. e4,\u00A0e5\n\n2. Nf3 1-0"
      })
  void everySpellingGivesTheSameGameAndLeavesTheNextWhole(String text) throws IOException {
    assertThat(read(text + NEXT)).containsExactly("e4 e5 Nf3 1-0", "d4 *");
  }

  @Test
  void aGameIsWrittenAsItWasRead() throws Exception {
    Game game = reader(RICH).next().orElseThrow();
    assertThat(game.tag("event")).contains("A \"quoted\" \\ name");
    assertThat(game.toString()).isEqualTo(RICH);
  }

  @ParameterizedTest
  @ValueSource(strings = {"1. 1/2-1/2 ; only a remark", "1. * {a} {b}", "1. {a} e4 0-1", "1. 1-0"})
  void aGameWithoutTagsIsWrittenSoThatItIsFoundAgain(String text) throws Exception {
    String file = "1. d4\n\n" + text;
    PgnReader reader = reader(file);
    reader.next();
    Game second = reader.next().orElseThrow();
    assertThat(read(second.toString())).containsExactly(read(file).get(1));
  }

  @ParameterizedTest
  @CsvSource({
    "a6=, a6 $10",
    "a6+=, a6 $14",
    "a6=+, a6 $15",
    "a6+/-, a6 $16",
    "a6−+, a6 $19",
    "a6∞, a6 $13",
    "a6!?⩲, a6 $5 $14",
    "Nc6N, Nc6 $146",
    "Bb4+=, Bb4+ $10",
    "Bb4++=, Bb4+ $14",
    "Bb4+-, Bb4+ $18",
    "Bb4+∓, Bb4+ $17",
    "Bb4†, Bb4+"
  })
  void aSignGluedToAMoveIsItsNag(String given, String written) throws Exception {
    assertThat(reader("1. e4 e6 2. d4 " + given + " *").next().orElseThrow().toString())
        .contains("2. d4 " + written + " *");
  }

  @ParameterizedTest
  @CsvSource({
    "0-0, 0-0, *",
    "0-0, 0–0 {both absent}, *",
    "0-0, 0-0 0-0, O-O *",
    "*, 0-0, O-O *",
    "0:0, 0:0, *",
    "-/-, -/-, *",
    "?, 0.5-0.5, 1/2-1/2"
  })
  void aDoubleForfeitIsNoCastling(String tag, String end, String read) throws IOException {
    String text = "[Result \"" + tag + "\"]\n\n1. e4 e6 2. Nf3 a6 3. Be2 a5 " + end;
    assertThat(read(text + NEXT)).containsExactly("e4 e6 Nf3 a6 Be2 a5 " + read, "d4 *");
  }

  @ParameterizedTest
  @CsvSource({
    "+/-, +/-, 1... e6 1-0",
    "-+, -+ {absent}, 1... e6 { absent } 0-1",
    "-/+, *, 1... e6 0-1",
    "+-, += +-, 1... e6 $14 1-0",
    "*, +/-, 1... e6 $16 *"
  })
  void aForfeitIsNoSignOfAssessment(String tag, String end, String written) throws Exception {
    String text = "[Result \"" + tag + "\"]\n\n1. e4 {a} e6 " + end;
    assertThat(reader(text).next().orElseThrow().toString()).contains(written);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "[Result \"0-1\"] 1. e4 1-0 | taken to be 1-0, though the Result tag says 0-1",
        "1. f3 e5 2. g4 Qh4# ½ - ½ | taken to be 1/2-1/2, though the board says 0-1",
        "1. Pe4 Pf6 * | Pf6 is read as a pawn's move; a knight's is Nf6",
        "1. e4 (1. 0000 e5) * | '0000' is a null move"
      })
  void whatMayBeMeantOtherwiseGetsOneNote(String text, String note) throws Exception {
    List<String> notes = new ArrayList<>();
    StringReader game = new StringReader("[Variant \"3check\"] " + text);
    new PgnReader(game, Variant.THREE_CHECK, false, (said, line) -> notes.add(said)).next();
    assertThat(notes).singleElement().asString().contains(note);
  }

  @ParameterizedTest
  @CsvSource({
    "1. e4 e5 2. Re2, did you mean Ke2?",
    "1. Nf3 e5 2. Pxe5, Nxe5",
    "1. \u04354, has a Cyrillic letter"
  })
  void aLetterOfAnotherLanguageIsExplained(String moves, String message) {
    assertThatThrownBy(() -> reader("[Event \"x\"] " + moves + " *").next())
        .hasMessageContaining(message);
  }

  @Test
  void whatIsAssumedOrPassedOverGetsANote() throws Exception {
    String text =
        "Games\n[fen 4k3/8/8/8/8/8/8/4K2R w Kq -]\n1. Kd1 (1. Kd8) Kd8 *\n\n[FEN \"4k3/8/8/8/8/8/8/4K2R w K -\"] 0-0\n";
    List<String> notes = new ArrayList<>();
    PgnReader reader =
        new PgnReader(
            new StringReader(text),
            Variant.CHESS,
            false,
            (note, line) -> notes.add(line + ": " + note));
    reader.next();
    reader.next();
    assertThat(String.join("\n", notes))
        .containsSubsequence(
            "1: skipped text",
            "2: games without a Variant tag",
            "2: dropped the castling rights q",
            "3: a variation goes on as a comment",
            "5: the last game has no result",
            "5: the last 0-0 is read as castling");
  }

  @Test
  void aGameThatCastlesFromAnotherSetUpIsReadAsChess960() throws Exception {
    String tag = "[FEN \"4k3/7p/8/8/8/8/6PP/6KR w K -\"]\n\n";
    assertThat(reader(tag + "1. O-O *").next().orElseThrow().start().isChess960()).isTrue();
    assertThat(reader(tag + "1. h3 *").next().orElseThrow().start().castlingRooks()).isEmpty();
  }

  @Test
  void aVariationThatCannotBePlayedGoesOnAsAComment() throws Exception {
    Game game = reader("1. e4 (1. d4 -- $1 (1... d5) {x}) (1. Ke2) e5 *").next().orElseThrow();
    assertThat(game.toString()).contains("1. e4 ( 1. d4 { -- $1 ( d5 ) x } ) { Ke2 } 1... e5 *");
  }

  @Test
  void aCommentCannotEndItsBraces() throws Exception {
    Game game = reader("1. e4 ; } 1-0 [Event \"x\"] {\033[31m\ne5 *").next().orElseThrow();
    String written = game.toString();
    assertThat(read(written)).containsExactly("e4 e5 *");
    assertThat(written).doesNotContain("\033");
  }

  static Stream<Arguments> faults() {
    return Stream.of(
        Arguments.of("1. e4\n{ open", "2: a comment is opened with { and never closed"),
        Arguments.of("1. e4\n(1. d4", "2: a variation is opened and never closed"),
        Arguments.of("1. Sf3 *", "1: 1. 'Sf3' seems to have the piece letters of another"),
        Arguments.of("1. e4 ) *", "1: there is a ) but no variation to close"),
        Arguments.of("[White \"A]\n1. e4 *", "1: '[White \"A]' is not a tag"),
        Arguments.of("e4 " + "(d4 ".repeat(101), "more than 100 variations inside each other"),
        Arguments.of("Nf3 ".repeat(3001), "more than 3000 half-moves"),
        Arguments.of("e4 " + "$1 ".repeat(100_000), "more than 100000 moves, numbers"),
        Arguments.of("e4 {" + "x\n".repeat(50_001) + "}", "a comment has more than 100000"),
        Arguments.of("e4 " + ("{" + "x".repeat(90_000) + "}\n").repeat(23), "more than 2000000"),
        Arguments.of("[A \"" + "x".repeat(10_001) + "\"] e4 *", "a tag has more than 10000"));
  }

  @ParameterizedTest(name = "{1}")
  @MethodSource("faults")
  void aBadGameIsNamedAndCostsNoOther(String text, String message) throws IOException {
    List<String> games = read(text + NEXT);
    assertThat(games).hasSize(2).last().isEqualTo("d4 *");
    assertThat(games.get(0)).contains(message);
  }

  @Test
  void anEndlessLineIsRefused() {
    assertThatThrownBy(() -> read("e4 ".repeat(Lines.MAX_LENGTH)))
        .hasMessage("line 1 has more than 1000000 characters");
  }

  @Test
  void damageToOneGameNeverReachesTheNext() throws Exception {
    Random random = new Random(1);
    String signs = "[]{}()\"\\;%$*.-/ \n01e";
    for (int round = 0; round < 3000; round++) {
      StringBuilder text = new StringBuilder(RICH);
      for (int change = 0; change < 4; change++) {
        text.setCharAt(random.nextInt(text.length()), signs.charAt(random.nextInt(signs.length())));
      }
      assertThat(read(text + NEXT)).as(text.toString()).last().isEqualTo("d4 *");
    }
  }

  private static PgnReader reader(String text) {
    return new PgnReader(new StringReader(text));
  }

  /** Returns each game's moves and result, or its fault. */
  private static List<String> read(String text) throws IOException {
    PgnReader reader = reader(text);
    List<String> games = new ArrayList<>();
    while (true) {
      try {
        Optional<Game> game = reader.next();
        if (game.isEmpty()) {
          return games;
        }
        List<String> moves = MoveText.san(game.get().start(), game.get().mainLine().moves());
        games.add(String.join(" ", moves) + " " + game.get().result());
      } catch (BadRecordException fault) {
        games.add(fault.line() + ": " + fault.getMessage());
      }
    }
  }
}

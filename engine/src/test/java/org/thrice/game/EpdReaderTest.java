package org.thrice.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.thrice.Variant;

class EpdReaderTest {
  private static final String FEN = "r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 1+3";

  @ParameterizedTest
  @ValueSource(
      strings = {
        FEN + " bm Rxa8+ Rxh8; id \"a; hmvc 9;\"; hmvc 7;",
        FEN + " 7 1; id “a; hmvc 9;”;bm a1a8, h1h8",
        FEN + " ; Nf3 was played; 1-0!; bm Rxa8 Rxh8; hmvc 7; id \"a; hmvc 9;\"; \"open",
        FEN + "\thmvc 7 ;\tbm Rxa8# Rxh8!; id \"a; hmvc 9;\"",
        FEN + " c1 \"say \\\"fmvn 5;\\\" twice\"; id \"a; hmvc 9;\"; bm Rxa8 Rxh8; hmvc 7",
        "\"" + FEN + " 7 1 bm Rxa8 Rxh8; id \"\"a; hmvc 9;\"\";\""
      })
  void everySpellingGivesTheSameRecordWhichIsWrittenAsItIsRead(String line) throws Exception {
    EpdRecord record = read(line);
    assertThat(record.position().fen()).isEqualTo(FEN + " 7 1");
    assertThat(record.moves("bm")).hasToString("[a1a8, h1h8]");
    assertThat(record.moves("am")).isEmpty();
    assertThat(record.text("id")).contains("a; hmvc 9;");
    EpdRecord again = read(record.toString());
    assertThat(again.position()).isEqualTo(record.position());
    assertThat(again.text("id")).isEqualTo(record.text("id"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"Ra2", "0 1 Rxa8+", "c4", "O-O", "0-0", "1. Ke2", "moves e1e2", "Ta2;"})
  void movesAfterAFenAreNotDropped(String moves) {
    assertThatThrownBy(() -> read(FEN + " " + moves))
        .isInstanceOf(BadRecordException.class)
        .hasMessageContaining("moves can't follow a FEN here");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "0 1 move e1e2 | 'move e1e2' is ignored; moves must follow the FEN directly",
        "0 1; 1. Ke2 | '1. Ke2' is ignored",
        "; Ke2 Ke7; | 'Ke2 Ke7' is ignored",
        "bm Ke2; +2+0 | the check counters in '+2+0' are ignored",
        "id \"x\" 1+3 | the check counters in",
        "id \"x\" dm 2; | a semicolon seems to be missing before 'dm'",
        "bm Ke2 id \"x\"; | a semicolon seems to be missing before 'id'",
        "id \"x; dm 2; | a quote is never closed"
      })
  void whatSeemsMeantButIsNotReadGetsANote(String rest, String note) throws Exception {
    assertThat(notes(rest)).singleElement().asString().contains(note);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "bm Ke2",
        "played Ke2; c1 Ke2; c2 \"1. Ke2 1+3 dm 2\"; id \"\"",
        ";D1 26 ;D2 562",
        "; I am not sure"
      })
  void ordinaryOperationsAndRemarksGetNone(String rest) throws Exception {
    assertThat(notes(rest)).isEmpty();
  }

  private static List<String> notes(String rest) throws IOException, BadRecordException {
    List<String> notes = new ArrayList<>();
    StringReader text = new StringReader(FEN + " " + rest);
    new EpdReader(text, Variant.THREE_CHECK, false, (note, line) -> notes.add(note)).next();
    return notes;
  }

  private static EpdRecord read(String line) throws IOException, BadRecordException {
    return new EpdReader(new StringReader(line)).next().orElseThrow();
  }
}

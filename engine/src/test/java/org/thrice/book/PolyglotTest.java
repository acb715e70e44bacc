package org.thrice.book;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.thrice.Position;
import org.thrice.book.grow.Sketch;

class PolyglotTest {
  /** The keys are the examples of the format's description. */
  @ParameterizedTest
  @CsvSource({
    "'', 463b96181691fc9c",
    "e4, 823c9b50fd114196",
    "e4 d5 e5 f5, 22a48b5a8e47ff78",
    "e4 d5 e5 f5 Ke2 Kf7, 00fdd303c946bdd9",
    "a4 b5 h4 b4 c4 bxc3 Ra3, 5c3f9b829b279560"
  })
  void makesTheFormatsKeys(String line, String key) {
    assertThat(Polyglot.key(new Sketch().after(line))).isEqualTo(Long.parseUnsignedLong(key, 16));
  }

  @ParameterizedTest
  @CsvSource({"O-O, 263", "O-O-O, 256", "b8=N, 7289", "b8=Q, 19577"})
  void castlingIsKingTakesRookAndPromotionHasItsBits(String move, int code) {
    Position position = Position.fromFen("8/1P4k1/8/8/8/8/8/R3K2R w KQ - 3+3 0 1");
    assertThat(Polyglot.encode(position.parseMove(move))).isEqualTo(code);
  }

  @ParameterizedTest
  @CsvSource({"O-O, 263", "O-O, 262", "O-O-O, 256", "O-O-O, 258"})
  void peoplesCastlingIsReadInBothSpellings(String move, int code) {
    Position position = Position.fromFen("8/1P4k1/8/8/8/8/8/R3K2R w KQ - 3+3 0 1");
    Popularity people = new Popularity();
    people.add(new PolyglotEntry(Polyglot.key(position), code, 3));
    assertThat(people.choices(position)).containsOnlyKeys(position.parseMove(move));
  }

  @Test
  void exportsOnlyMovesWorthPlayingAndReadsThemBack() throws IOException {
    Sketch sketch = new Sketch().line("e4 e6", -100).line("d4 d5", -88).line("a3 e5", -20);
    assertThat(at(sketch, Polyglot.key(Position.start())))
        .extracting(PolyglotEntry::move, PolyglotEntry::weight)
        .containsExactly(tuple(code("e4"), 100), tuple(code("d4"), 54));
  }

  @Test
  void aPinnedEnPassantGetsTheKeysOfBothClients() throws IOException {
    Sketch sketch = new Sketch("4k3/8/8/8/4p3/8/3P4/K3R3 w - - 3+3 0 1").line("d4 Kd7", 0);
    Position before = sketch.after("");
    long strict = Polyglot.key(sketch.after("d4"));
    long loose = Polyglot.keyAfter(before, before.parseMove("d4"));
    assertThat(loose).isNotEqualTo(strict);
    assertThat(at(sketch, strict)).hasSize(1);
    assertThat(at(sketch, loose)).hasSize(1);
  }

  @Test
  void leavesOutABoardWhoseMovesDependOnTheCounters() throws IOException {
    Sketch sketch = new Sketch().line("e4 e6 d4 d5", 500);
    long key = Polyglot.key(sketch.after("e4 e6 d4"));
    assertThat(at(sketch, key)).hasSize(1);
    assertThat(at(sketch.line("e4 e6 d4 Bb4+ Bd2 Bf8 Bc1 a6", 200), key)).isEmpty();
  }

  @Test
  void refusesTextThatHappensToHaveTheRightLength() {
    byte[] text = "[White \"Anna\"]\n\n1. e4 e6 2. d4 *".getBytes(StandardCharsets.UTF_8);
    assertThat(text).hasSize(32);
    assertThatThrownBy(() -> PolyglotEntry.read(text)).hasMessageContaining("not a Polyglot book");
  }

  private static int code(String firstMove) {
    return Polyglot.encode(Position.start().parseMove(firstMove));
  }

  private static List<PolyglotEntry> at(Sketch sketch, long key) throws IOException {
    Book book = sketch.book();
    byte[] file = PolyglotEntry.write(PolyglotExport.entries(book, book.roots(), 25));
    return PolyglotEntry.read(file).stream().filter(entry -> entry.key() == key).toList();
  }
}

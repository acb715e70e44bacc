package org.thrice.outside;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UciRulesTest extends Conversation {
  @ParameterizedTest
  @CsvSource({
    "startpos, 6, 119060324",
    "fen r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 1+1 0 1, 3, 97848",
    "fen r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 1+1 0 1, 3, 13410",
    "fen 7r/1p4p1/pk3p2/RN6/8/P5Pp/3p1P1P/4R1K1 w - - 1 39 +2+0, 3, 12407",
    "fen " + OVER + ", 1, 0"
  })
  void perftStopsAtTheThirdCheck(String position, int depth, long count) {
    engine.send("position " + position, "go perft " + depth);
    assertThat(engine.until("Nodes searched")).endsWith("Nodes searched: " + count);
  }

  @ParameterizedTest
  @CsvSource({
    "3+2 0 1, 3+2",
    "0 1 +0+1, 3+2",
    "0 1, 3+3",
    "3+2, 3+2",
    "'', 3+3",
    "3+2 bm e4;, 3+2"
  })
  void everyFenDialectIsRead(String tail, String checksLeft) {
    String head = "4k3/8/8/8/8/8/4P3/4K2R w K - ";
    assertThat(engine.fenAfter("position fen " + head + tail + " moves e2e4"))
        .isEqualTo("4k3/8/8/8/4P3/8/8/4K2R b K - " + checksLeft + " 0 1");
  }

  @ParameterizedTest
  @CsvSource({
    WON + ", d1d8 d1d7 d1h5 d1a4 d1e2",
    "4k3/8/8/8/8/8/8/3QK3 w - - 1+3 99 80, d1d8 d1d7 d1h5 d1a4 d1e2",
    "4k3/8/8/8/4N3/8/8/4K3 w - - 1+3 0 1, e4d6 e4f6"
  })
  void theThirdCheckIsMateInOneAndEndsTheLine(String fen, String winners) {
    Answer answer = search(fen, "go depth 8");
    assertThat(answer.score()).isEqualTo("mate 1");
    assertThat(Answer.pv(answer.best())).hasSize(1).isSubsetOf(winners.split(" ", -1));
  }

  @Test
  void castlingCanGiveTheThirdCheck() {
    assertThat(search("5k2/8/8/8/8/8/8/4K2R w K - 1+3 0 1", "go depth 3 searchmoves e1g1").best())
        .contains("score mate 1 ")
        .endsWith("pv e1g1");
  }

  @Test
  void castlingRightsThatDoNotFitAreDroppedWithANote() {
    Answer phantom = search("5k2/7p/8/8/8/8/6PP/6KR w K - 1+3 0 30", "go depth 3");
    assertThat(phantom.move()).isNotEqualTo("g1h1");
    Answer stale = search("3r2k1/5ppp/8/8/8/8/5PPP/4R1K1 w KQkq - 1+3 0 1", "go depth 3");
    assertThat(stale.move()).isEqualTo("e1e8");
    assertThat(stale.messages()).anyMatch(note -> note.contains("dropped the castling rights"));
  }

  @Test
  void bareKingsAreADraw() {
    assertThat(search("4k3/8/8/8/8/8/8/4K3 w - - 1+1 0 1", "go depth 6").score()).isEqualTo("cp 0");
  }

  @Test
  void aQuietMoveWinsInTwo() {
    String fen = engine.fenAfter("position startpos moves e2e4 e7e6 d2d4 f8b4 c2c3 b4c3 b1c3");
    assertThat(fen).contains(" 3+1 ");
    engine.set("MultiPV", 2);
    Answer answer = search(fen, "go depth 6");
    assertThat(answer.move()).isEqualTo("d8h4");
    assertThat(answer.score()).isEqualTo("mate 2");
    assertThat(UciClient.last(answer.reports())).contains("multipv 2").doesNotContain("mate 2 ");
  }

  @Test
  void aPositionWithOtherCountersIsAnotherPosition() {
    String game = "position startpos moves e2e4 e7e6 d2d4 f8b4";
    String first = UciClient.last(engine.outputOf(game, "d"));
    assertThat(engine.outputOf(game + " c1d2 b4f8 d2c1 f8b4", "d"))
        .contains("Checks given: White 0, Black 2")
        .doesNotContain(first);
    assertThat(first).startsWith("Key: ");
  }

  @Test
  void aDoubleCheckCountsOnce() {
    assertThat(engine.fenAfter("position fen 4k3/8/8/8/4N3/8/8/4RK2 w - - 3+3 0 1 moves e4d6"))
        .contains(" 2+3 ");
  }

  @Test
  void aFinishedGameHasNoEvaluation() {
    assertThat(engine.outputOf("position fen " + OVER, "eval"))
        .containsExactly("Final evaluation: none (the game is over)");
  }
}

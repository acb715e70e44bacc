package org.thrice.notation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.thrice.board.Board;
import org.thrice.board.RandomGames;
import org.thrice.board.Rules;

class FenTest {
  private static final String PIECES = "r3k2r/8/8/3pP3/8/8/8/R3K2R ";

  @ParameterizedTest
  @CsvSource({
    "w KQkq - 3+2 4 9, w KQkq - 3+2 4 9",
    "w KQkq - 4 9 +0+1, w KQkq - 3+2 4 9",
    "w KQkq - 4 9, w KQkq - 3+3 4 9",
    "w KQkq - 3+2, w KQkq - 3+2 0 1",
    "w KQkq -, w KQkq - 3+3 0 1",
    "w KQkq - 3+2 4 9;, w KQkq - 3+2 4 9",
    "w KQkq - 1+2 bm Ra8+; id \"a\";, w KQkq - 1+2 0 1",
    "w KQkq - 1+2 bm Ra8+; hmvc 7; fmvn 31;, w KQkq - 1+2 7 31",
    "w KQkq - 0 1 ;D1 26, w KQkq - 3+3 0 1",
    "w   HAh\t- 0 0, w KQk - 3+3 0 1",
    "w - d6, w - d6 3+3 0 1",
    "w - a6, w - - 3+3 0 1",
  })
  void everyDialectIsRead(String given, String written) {
    assertEquals(PIECES + written, Fen.format(Fen.parse(PIECES + given, Rules.THREE_CHECK)));
  }

  @ParameterizedTest
  @CsvSource({
    "w - - 0+0 0 1, check counter field '0+0'",
    "w - - -1+3 0 1, check counter field '-1+3'",
    "w - - 3+ 0 1, check counter field '3+'",
    "w - - 0 1 +4+0, check counter field '+4+0'",
    "w - - 5+5 0 1, check counter field '5+5'",
    "w - - 3+3 0 1 +0+0, second check counter",
    "x - -, side to move",
    "w KX -, castling field",
    "w - e9, en passant",
    "w -, en passant field is missing",
    "w - - -3 1, halfmove clock",
    "w - - 0 99999999999, move number",
    "w - - 0 1 e1e2, 'e1e2'",
  })
  void aBadFieldIsNamed(String fields, String cause) {
    assertRefused(PIECES + fields, cause);
  }

  @ParameterizedTest
  @CsvSource({
    "8/pp5p/kqp5/2P1Br2/5Pb1/P1NQ4/1P4PP/2K2BbR w - - 0 1, not to move (Black) is in check",
    "8/8/8/8/8/8/8/K7 w - -, exactly one king",
    "kk6/8/8/8/8/8/8/K7 w KQ -, exactly one king",
    "k6P/8/8/8/8/8/8/K7 w - -, pawn",
    "k7/8/8/8/8/8/K7 w - -, 8 ranks",
    "k8/8/8/8/8/8/8/K7 w - -, rank 8",
    "k7/8/8/8/8/8/8/K6x w - -, not a piece",
    "'', piece placement field is missing",
  })
  void anIllegalPositionIsRefused(String fen, String cause) {
    assertRefused(fen, cause);
  }

  @Test
  void anEnPassantSquareWithOnlyAPinnedCapturerIsDropped() {
    String pieces = "7k/8/8/K2pP2r/8/8/8/8 w - ";
    assertEquals(
        Fen.parse(pieces + "-", Rules.THREE_CHECK).key(),
        Fen.parse(pieces + "d6", Rules.THREE_CHECK).key());
  }

  @Test
  void anInnerCastlingRookIsNamedByItsFile() {
    String fen = "4k3/8/8/8/8/8/8/RR2K1RR w GB - 0 1";
    assertEquals(fen, Fen.format(Fen.parse(fen, new Rules(0, true))));
  }

  @ParameterizedTest
  @CsvSource({
    "R3K2R w KQB, false, KQ, B",
    "R4K1R w KQ, false, -, KQ",
    "1R2K2R w KQ, false, K, Q",
    "1R2K2R w HB, false, K, B",
    "RR2K3 w AB, true, Q, B",
    "4K2R w KQkq, true, K, Qkq"
  })
  void castlingRightsThatDoNotFitAreDroppedWithANote(
      String given, boolean chess960, String kept, String dropped) {
    List<String> notes = new ArrayList<>();
    Board board = Fen.parse("4k3/8/8/8/8/8/8/" + given + " -", new Rules(0, chess960), notes::add);
    assertThat(Fen.format(board)).endsWith(" w " + kept + " - 0 1");
    assertThat(notes).singleElement().asString().contains("rights " + dropped + ",");
  }

  @Test
  void fenRoundTrips() {
    RandomGames.visit(
        7,
        10_000,
        board -> {
          Board read = Fen.parse(Fen.format(board), board.rules());
          assertEquals(Fen.format(board), Fen.format(read));
          assertEquals(board.key(), read.key());
        });
  }

  private static void assertRefused(String fen, String cause) {
    assertThatThrownBy(() -> Fen.parse(fen, Rules.THREE_CHECK))
        .isInstanceOf(NotationException.class)
        .hasMessageContaining(cause);
  }

  @Test
  void clocksPastTheLimitAreWrittenSoThatTheyCanBeRead() {
    Board board = Fen.parse("4k3/8/8/8/8/8/8/3QK3 b - - 999999 999999", Rules.THREE_CHECK);
    board.make(UciMoves.find(board, "e8e7"));
    assertEquals("8/4k3/8/8/8/8/8/3QK3 w - - 3+3 999999 999999", Fen.format(board));
  }
}

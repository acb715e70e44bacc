package org.thrice;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.thrice.Outcome.Reason;

class RulesTest {
  static Position after(Position start, String moves) {
    Position position = start;
    for (String move : moves.split(" ", -1)) {
      position = move.isEmpty() ? position : position.play(move);
    }
    return position;
  }

  @ParameterizedTest(name = "{0}")
  @CsvSource({
    "double, 4k3/8/8/8/4N3/8/8/4RK2 w - - 3+3 0 1, e4d6",
    "discovered, 4k3/8/8/8/4N3/8/8/4RK2 w - - 3+3 0 1, e4c3",
    "castling, 5k2/8/8/8/8/8/8/4K2R w K - 3+3 0 1, e1g1",
    "promotion, 8/4P1k1/8/8/8/8/8/4K3 w - - 3+3 0 1, e7e8n",
    "en passant, 8/8/8/R2pP2k/8/8/8/4K3 w - d6 3+3 0 1, e5d6",
  })
  void everyKindOfCheckCountsOnce(String kind, String fen, String move) {
    assertThat(Position.fromFen(fen).play(move).fen()).as(kind).contains(" 2+3 ");
  }

  @ParameterizedTest
  @CsvSource({
    "5k2/8/8/8/8/8/8/4K2R w K - 1+3 0 1, e1g1, LAST_CHECK, 1-0",
    "4k3/8/8/8/8/8/8/3QK3 w - - 1+3 99 80, d1d8, LAST_CHECK, 1-0",
    "4k3/8/8/8/8/8/8/3QK3 w - - 2+3 99 80, d1a4, FIFTY_MOVES, 1/2-1/2",
    "6k1/5ppp/8/8/8/8/8/3RK3 w - - 3+3 99 80, d1d8, CHECKMATE, 1-0",
    "7k/8/8/6Q1/8/8/8/4K3 w - - 1+1 0 1, g5g6, STALEMATE, 1/2-1/2",
    "4k3/8/8/8/8/8/8/4K3 w - - 1+1 0 1, '', INSUFFICIENT_MATERIAL, 1/2-1/2",
    "4k3/8/8/8/8/8/P7/4K3 w - - 3+3 0 1, Kd1 Kd8 Ke1 Ke8 Kd1 Kd8 Ke1 Ke8, REPETITION, 1/2-1/2",
    "4k3/8/8/8/7r/8/8/K3R3 b - - 2+1 0 1, Re4 Rd1 Ra4, LAST_CHECK, 0-1",
  })
  void gamesEndByTheRules(String fen, String moves, Reason reason, String result) {
    Outcome outcome = after(Position.fromFen(fen), moves).outcome().orElseThrow();
    assertThat(outcome.reason()).isEqualTo(reason);
    assertThat(outcome.result()).isEqualTo(result);
  }

  @Test
  void aLoneKnightDrawsOnlyInChess() {
    String fen = "4k3/8/8/8/4N3/8/8/4K3 w - - 1+3 0 1";
    assertThat(Position.fromFen(fen).outcome()).isEmpty();
    assertThat(Position.fromFen(fen, Variant.CHESS, false).outcome())
        .contains(new Outcome(Reason.INSUFFICIENT_MATERIAL, Optional.empty()));
  }

  @Test
  void checksBreakARepetitionOnlyWhereTheyAreCounted() {
    String moves = "e4 e6 d4 Bb4 Bd2 Bf8 Bc1 Bb4 Bd2 Bf8 Bc1 Bb4";
    assertThat(after(Position.start(Variant.FIVE_CHECK), moves).outcome()).isEmpty();
    assertThat(after(Position.start(Variant.CHESS), moves).outcome().map(Outcome::reason))
        .contains(Reason.REPETITION);
    assertThat(after(Position.start(), "e4 e6 d4 Bb4 Bd2 Bf8 Bc1 Bb4").outcome()).isEmpty();
  }

  @Test
  void aPlayerInCheckCannotWinByIgnoringIt() {
    Position position = Position.fromFen("4k3/8/8/8/7r/8/8/K3R3 b - - 2+1 0 1");
    assertThatThrownBy(() -> position.play("h4a4")).isInstanceOf(IllegalMoveException.class);
  }

  @Test
  void thereAreNoMovesAfterTheThirdCheck() {
    Position won = Position.fromFen("3Qk3/8/8/8/8/8/8/4K3 b - - 0+3 1 1");
    assertThat(won.legalMoves()).isEmpty();
    assertThatThrownBy(() -> won.play("e8d8")).hasMessageContaining("after the last check");
  }

  @Test
  void aMoveFromAnotherPositionIsRefused() {
    Move move = Position.start().parseMove("e4");
    assertThatThrownBy(() -> Position.start().play(move).play(move))
        .isInstanceOf(IllegalMoveException.class);
  }

  @Test
  void theLastCheckLeavesNoEnPassantSquare() {
    String fen = "8/8/8/2k5/2p5/8/1P6/4K3 w - - 1+3 0 1";
    assertThat(Position.fromFen(fen).play("b4").fen()).endsWith(" b - - 0+3 0 1");
    assertThat(Position.fromFen(fen.replace("1+3", "2+3")).play("b4").fen()).contains(" b3 ");
  }
}

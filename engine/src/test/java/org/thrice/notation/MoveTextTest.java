package org.thrice.notation;

import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.thrice.board.Board;
import org.thrice.board.MoveGenerator;
import org.thrice.board.RandomGames;
import org.thrice.board.Rules;

class MoveTextTest {
  private final Board board =
      Fen.parse("1n2k3/P7/8/3pP3/8/5N2/8/1N2K2R w K d6 1+3 0 1", Rules.THREE_CHECK);

  @ParameterizedTest
  @CsvSource({
    "0-0, e1g1, O-O",
    "e1h1, e1g1, O-O",
    "Nbd2!?, b1d2, Nbd2",
    "Nf3-d2, f3d2, Nfd2",
    "exd6e.p., e5d6, exd6",
    "axb8Q, a7b8q, axb8=Q#",
    "Rh8+, h1h8, Rh8#",
    "E5E6, e5e6, e6",
  })
  void movesAreReadAsPeopleWriteThem(String text, String uci, String san) {
    int move = San.parse(board, text);
    assertEquals(uci, UciMoves.format(move, board.rules()));
    assertEquals(san, San.format(board, move));
  }

  @ParameterizedTest
  @CsvSource({"B7b6, c7b6", "B5b6, c5b6", "b7b6, b7b6", "B7B6, b7b6", "B7b5, b7b5"})
  void aCapitalBNamesABishopWhereOneFits(String text, String uci) {
    Board bishops = Fen.parse("7k/1RB5/8/2B5/8/8/8/4K3 w - - 3+3 0 1", Rules.THREE_CHECK);
    assertEquals(uci, UciMoves.format(San.parse(bishops, text), bishops.rules()));
  }

  @ParameterizedTest
  @CsvSource({
    "Nd2, ambiguous; did you mean Nbd2 or Nfd2?",
    "Nc6, not legal here; did you mean Nc3?",
    "a8, did you mean a8=Q",
    "d6, not legal",
    "hello, not a move",
    "Sbd2, another language",
    "axb8=D+, another language",
    "Крe2, another language",
  })
  void aBadMoveIsExplained(String text, String message) {
    assertThatThrownBy(() -> San.parse(board, text)).hasMessageContaining(message);
  }

  @Test
  void everyMoveRoundTripsInBothNotations() {
    RandomGames.visit(
        8,
        1500,
        position -> {
          for (int move : MoveGenerator.legalMoves(position)) {
            assertEquals(move, San.parse(position, San.format(position, move)));
            assertEquals(move, UciMoves.find(position, UciMoves.format(move, position.rules())));
          }
        });
  }
}

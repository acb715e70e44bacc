package org.thrice.search;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.thrice.board.Board;
import org.thrice.board.Rules;
import org.thrice.notation.Fen;
import org.thrice.notation.San;

class SeeTest {
  @ParameterizedTest
  @CsvSource({
    "7k/8/8/3p4/8/8/8/K2R4 w - -, Rxd5, 100",
    "7k/8/4p3/3p4/8/8/8/K2R4 w - -, Rxd5, -400",
    "3r3k/8/8/3p4/8/8/3R4/K2R4 w - -, Rxd5, 100",
    "3r3k/3r4/8/3p4/8/8/3R4/K2R4 w - -, Rxd5, -400",
    "7k/8/4p3/3n4/4P3/8/8/K7 w - -, exd5, 230",
    "4k3/5p2/8/6N1/2B5/8/8/K7 w - -, Bxf7, 100",
    "4k3/5p2/8/8/2B5/8/8/K7 w - -, Bxf7, -230",
    "7k/8/4p3/8/8/2N5/8/K2R4 w - -, Nd5, -230",
    "1r5k/P7/8/8/8/8/8/K7 w - -, a8=Q, -100",
  })
  void anExchangeIsWorthExactly(String fen, String san, int value) {
    Board board = Fen.parse(fen, Rules.THREE_CHECK);
    int move = San.parse(board, san);
    assertTrue(See.isAtLeast(board, move, value));
    assertFalse(See.isAtLeast(board, move, value + 1));
  }
}

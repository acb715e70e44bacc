package org.thrice.board;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.thrice.notation.Fen;

class PerftTest {
  @ParameterizedTest
  @CsvSource({
    "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 3+3 0 1, 6, 119060324",
    "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 1+1 0 1, 1, 48",
    "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 1+1 0 1, 2, 2039",
    "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 1+1 0 1, 3, 97848",
    "r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 1+1 0 1, 1, 26",
    "r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 1+1 0 1, 2, 562",
    "r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 1+1 0 1, 3, 13410",
    "7r/1p4p1/pk3p2/RN6/8/P5Pp/3p1P1P/4R1K1 w - - 1 39 +2+0, 3, 12407",
    "3Qk3/8/8/8/8/8/8/4K3 b - - 0+3 1 1, 1, 0",
    "3Qk3/8/8/8/8/8/8/4K3 b - - 0+3 1 1, 0, 1",
  })
  void countsThreeCheckPositions(String fen, int depth, long count) {
    assertEquals(count, new Perft(Fen.parse(fen, Rules.THREE_CHECK)).count(depth));
  }
}

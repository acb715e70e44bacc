package org.thrice.search;

import java.util.List;
import org.thrice.board.Board;
import org.thrice.board.Rules;
import org.thrice.notation.Fen;

/** The positions and the depth of the bench, which also serve for the warm-up. */
public final class Bench {
  public static final int DEFAULT_DEPTH = 12;

  /** The start, and positions from Thrice's own games, from the opening to the endgame. */
  public static final List<String> FENS =
      List.of(
          "r1bqkbnr/1ppp3p/p1n1pp2/6p1/2P5/5NPP/PP1PPP1R/RNBQKB2 w Qkq - 3+3 0 6",
          "r3kb1r/pppq1ppp/n4n2/P2pp3/8/4P2R/1PPP1PPP/1NBQKB1R w Kkq - 3+3 0 8",
          "r1bqkbr1/ppp2pp1/2n1p2p/3p3P/3P4/2N2N2/PPP1PPBP/R1BQKR2 w Qq - 3+3 0 8",
          "r1bqk2r/p1ppbppp/1pn1pn2/P7/3P4/2N3PN/1PP1PPBP/R1BQ1RK1 b kq - 3+3 0 8",
          "r1bqk2r/pppn1ppp/2n5/3pp3/3P3P/P1b1PPP1/1PPB4/R2QKBNR w KQkq - 3+3 0 10",
          "r2q1rk1/ppnb1npp/2pb1p2/3pp3/1P4P1/P1NPPN1P/1BPQBP2/R3K2R w KQ - 3+3 3 12",
          "3rkb1r/2ppp2p/1p4pn/p7/3P2b1/5P2/PP4PP/RNB1KBR1 w Qk - 3+3 0 13",
          "rn2r2k/ppp3pp/8/2b3q1/6P1/1QP1P3/P2PBP2/R1B1K3 b Q - 2+3 1 16",
          "r1b2r1k/1p1n2pp/1qp2n2/3pN3/1p6/P3PP2/1BPP3P/R2QKB1R w KQ - 3+3 0 17",
          "r3kb1r/1p2p3/2n2p2/1Q1pqnp1/4N3/7b/P5B1/R1B1K1R1 w Qkq - 2+3 0 20",
          "1k1r1r2/1pp2p2/2b2qp1/2b4p/P1B1pP2/1Q2P3/1P4PP/R1B2RK1 w - - 3+3 2 21",
          "r4kr1/1b1p1ppp/1p1Pp3/pB6/8/2B5/2P2PPP/1KNR2R1 b - - 3+1 5 23",
          "5rk1/Q4p1p/2p2qp1/3p4/5b2/1P1P3P/P1P5/4RRK1 w - - 2+3 0 27",
          "2r1k1r1/4qp2/p3p3/2pp2n1/1p1P1R1Q/1P2P2P/P1PN2P1/2R4K b - - 3+3 0 30",
          "5r1k/3R2pp/p1n5/8/5N2/4P3/6PP/5NK1 w - - 3+2 3 32",
          "4q2k/6p1/4pp1p/4n3/2PQp1B1/1P2P1PP/r4PK1/5R2 b - - 3+3 15 34",
          "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 3+3 0 1");

  private Bench() {}

  public static List<Board> positions() {
    return FENS.stream().map(fen -> Fen.parse(fen, Rules.THREE_CHECK)).toList();
  }
}

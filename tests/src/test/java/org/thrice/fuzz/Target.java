package org.thrice.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.List;
import org.thrice.notation.Fen;
import org.thrice.uci.UciParsers;

/** The parsers that are fuzzed, each with some sound inputs to start from. */
enum Target {
  UCI(
      "position startpos moves e2e4 e7e5 Nf3",
      "position fen r3k2r/1P6/8/8/8/8/8/R3K2R w KQkq - 2+3 0 1 moves e1h1 e8e7 b7a8q",
      "setoption name Move Overhead value 100",
      "joho setoption name UCI_Variant value 5check",
      "go perft 3",
      "bench 5",
      "go ponder wtime 300 btime 300 winc 2000 binc 2000 movestogo 1",
      "go depth 3 nodes 9 mate 2 movetime 5 searchmoves e2e4"),
  FEN(
      Fen.START,
      "1rk3r1/pp1p2pp/2n5/2p1pP2/8/2N5/PPPP1PPP/1RK3R1 w GBgb e6 0 9 +2+0",
      "4k3/8/8/8/4N3/8/8/4RK2 b - - 1+3 99 80",
      "3r2k1/5ppp/8/8/8/8/5PPP/4R1K1 w KQkq - c0 \"hmvc 99;\"; fmvn 7;"),
  EPD("# A book\r\n" + Fen.START + "\n\n4k3/8/8/8/8/8/8/3QK3 w - - 1+3 bm Qd8; id \"a;b\";\n"),
  SAN("O-O-O", "bxa8=Q+", "dxe6 e.p.", "Ncb5!?", "R1a3", "e1h1", "b7b8n"),
  PGN(
      """
      [White "A \\"B\\""]
      [Variant "Three-check"]

      {Start} 1. e4 e6 $1 2. d4 (2. Nf3 d5 (2... c5) ; rest
      ) 2... Bb4+ {[%clk 0:02:59]} 3. c3?! Bxc3+ 4. Nxc3 Qh4 5. Nf3 Qxf2# 0-1
      """,
      "[FEN \"4k3/8/8/8/8/8/8/3QK3 b - - 1+3 0 7\"]\r\n\r\n7... Kf8 8.Qd8 1-0\r\n",
      "[Result \"0-0\"]\n[FEN 5k2/7p/8/8/8/8/6PP/6KR w K -]\n\n1. h3+= {a} (1. h4 --) {b} h6∓ 0-0\n"),
  NETWORK("\1\0\2\0\3\0\0\0\4\0\0\0"),
  SELFPLAY;

  @SuppressWarnings("ImmutableEnumChecker") // List.of makes it so.
  private final List<String> texts;

  Target(String... texts) {
    this.texts = List.of(texts);
  }

  List<byte[]> seeds() {
    return this == SELFPLAY
        ? List.of(BinaryParsers.soundGame())
        : texts.stream().map(text -> text.getBytes(UTF_8)).toList();
  }

  /** Returns whether the input was accepted. Anything that is thrown is a finding. */
  boolean read(byte[] input) throws IOException {
    String text = new String(input, UTF_8);
    return switch (this) {
      case UCI -> UciParsers.read(text);
      case FEN -> TextParsers.fen(text);
      case EPD -> TextParsers.epd(input);
      case SAN -> TextParsers.san(text);
      case PGN -> TextParsers.pgn(input);
      case NETWORK -> BinaryParsers.network(input);
      case SELFPLAY -> BinaryParsers.selfPlay(input);
    };
  }
}

package org.thrice.outside;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.thrice.Move;
import org.thrice.Position;
import org.thrice.ThriceException;
import org.thrice.Variant;

/** Makes up UCI commands, valid and not, and keeps track of the position that they leave. */
final class RandomCommands {
  private static final String START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -";
  private static final List<String> FENS =
      List.of(
          START,
          Conversation.WON,
          Conversation.OVER,
          Conversation.FORCED,
          "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -",
          "1rk3r1/pp1p2pp/2n5/2p1p3/4P3/2N5/PPPP1PPP/1RK3R1 w KQkq - 0 1 +1+2",
          "4k3/1P6/8/8/8/8/6p1/4K2N b - - 96 70",
          "4k3/8/8/8/8/8/8/4K3 w - - 5+4 0 1",
          "8/8/8/8/8/8/8/8 w - - 0 1");
  private static final List<String> OPTIONS =
      List.of(
          "Threads",
          "Hash",
          "MultiPV",
          "Move Overhead",
          "Skill Level",
          "UCI_Elo",
          "Clear Hash",
          "Ponder",
          "UCI_ShowWDL",
          "UCI_AnalyseMode",
          "UCI_LimitStrength",
          "Opening Variety",
          "Use NNUE",
          "EvalFile",
          "SyzygyPath",
          "Contempt");
  private static final List<String> VALUES =
      List.of("0", "1", "2", "3", "20", "-1", "true", "false", "false", "", "<empty>", "1e3");
  private static final List<String> LIMITS =
      List.of(
          "wtime",
          "btime",
          "winc",
          "binc",
          "movestogo",
          "depth",
          "nodes",
          "mate",
          "movetime",
          "infinite",
          "ponder",
          "searchmoves e2e4 g1f3",
          "searchmoves",
          "fast");
  private static final List<String> PLAIN =
      List.of("stop", "stop", "stop", "ponderhit", "isready", "uci", "ucinewgame", "d", "eval", "");

  private final Random random;
  private Variant variant = Variant.THREE_CHECK;
  private boolean chess960;
  private boolean flipped;
  private String fen = START;
  private List<String> moves = List.of();

  RandomCommands(Random random) {
    this.random = random;
  }

  String next() {
    return switch (random.nextInt(12)) {
      case 0, 1 -> nextPosition();
      case 2, 3, 4 -> nextGo();
      case 5 -> "setoption name " + any(OPTIONS) + " value " + any(VALUES);
      case 6 -> random.nextInt(4) == 0 ? nextRules() : "go perft " + random.nextInt(-1, 3);
      case 7 -> garbage();
      default -> random.nextInt(30) == 0 ? flip() : any(PLAIN);
    };
  }

  /** Returns what a search would now be for: nothing after a refused position. */
  Optional<Position> position() {
    try {
      Position position = Position.fromFen(fen, variant, chess960);
      for (String move : moves) {
        position = position.play(move);
      }
      return Optional.of(flipped ? position.flipped() : position);
    } catch (ThriceException e) {
      return Optional.empty();
    }
  }

  private String flip() {
    flipped ^= position().isPresent();
    return "flip";
  }

  private String nextPosition() {
    flipped = false;
    if (random.nextBoolean() || position().isEmpty()) {
      fen = random.nextInt(12) == 0 ? damaged(any(FENS)) : any(FENS);
      moves = List.of();
    }
    List<String> game = new ArrayList<>(moves);
    position().ifPresent(position -> playOn(position, game));
    if (random.nextInt(12) == 0) {
      game.add(damaged("e2e4"));
    }
    moves = game;
    String start = fen.equals(START) ? "startpos" : "fen " + fen;
    return "position " + start + " moves " + String.join(" ", moves);
  }

  private void playOn(Position start, List<String> game) {
    Position position = start;
    for (int left = random.nextInt(12); left > 0 && !position.legalMoves().isEmpty(); left--) {
      Move move = any(position.legalMoves());
      game.add(move.uci());
      position = position.play(move);
    }
  }

  private String nextRules() {
    if (random.nextBoolean()) {
      chess960 = !chess960;
      return "setoption name UCI_Chess960 value " + chess960;
    }
    variant = random.nextBoolean() ? Variant.THREE_CHECK : any(List.of(Variant.values()));
    return "setoption name UCI_Variant value " + variant.id();
  }

  private String nextGo() {
    StringBuilder go = new StringBuilder("go");
    for (int left = random.nextInt(4); left > 0; left--) {
      go.append(random.nextBoolean() ? " " : " \t").append(any(LIMITS));
      go.append(' ').append(random.nextBoolean() ? any(VALUES) : "5");
    }
    return go.toString();
  }

  /** A word of it could be a command only by a freak of chance, and the seed is fixed. */
  private String garbage() {
    StringBuilder line = new StringBuilder("x");
    random.ints(random.nextInt(40), 14, 0x3000).forEach(line::appendCodePoint);
    return line.toString();
  }

  private String damaged(String text) {
    char[] letters = text.toCharArray();
    letters[random.nextInt(letters.length)] = "18+-/Kqa7x".charAt(random.nextInt(10));
    return new String(letters);
  }

  private <T> T any(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}

package org.thrice.uci;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.thrice.Position;
import org.thrice.Signal;
import org.thrice.board.Board;
import org.thrice.board.Color;
import org.thrice.board.Perft;
import org.thrice.eval.Evaluation;
import org.thrice.eval.Evaluator;
import org.thrice.eval.Tapered;
import org.thrice.eval.WinModel;
import org.thrice.eval.handcrafted.Handcrafted;
import org.thrice.eval.handcrafted.Weights;
import org.thrice.notation.Diagram;
import org.thrice.notation.UciMoves;
import org.thrice.review.Boards;
import org.thrice.search.Bench;

/** The customary commands for developers, which look below the API. */
final class Inspection {
  private Inspection() {}

  static List<String> display(Position position) {
    Board board = Boards.of(position);
    List<String> lines = new ArrayList<>(Diagram.lines(board));
    lines.add("Fen: " + position.fen());
    lines.add(String.format(Locale.ROOT, "Key: %016X", board.key()));
    return lines;
  }

  static List<String> evaluation(Position position, Evaluation inUse) {
    Board board = Boards.of(position);
    if (board.isWonByChecks()) {
      return List.of("Final evaluation: none (the game is over)");
    }
    Handcrafted handcrafted = new Handcrafted(Weights.builtIn());
    List<String> lines = new ArrayList<>();
    handcrafted
        .trace(board)
        .centipawnsByGroup()
        .forEach((group, worth) -> lines.add(row(group, worth)));
    lines.add(row("Handcrafted", centipawnsForWhite(handcrafted, board)));
    String source = inUse.network() == null ? "handcrafted" : "network " + inUse.network().hash();
    lines.add(
        row("Final evaluation", centipawnsForWhite(inUse.get(), board))
            + " (White's side, "
            + source
            + ")");
    return lines;
  }

  static List<String> perft(Position position, int depth, Signal signal) {
    Board board = Boards.of(position);
    Perft perft = new Perft(board, signal::isStopped);
    List<String> lines = new ArrayList<>();
    long total =
        perft.divide(
            depth,
            (move, leaves) -> lines.add(UciMoves.format(move, board.rules()) + ": " + leaves));
    lines.add("");
    lines.add("Nodes searched: " + total);
    return signal.isStopped() ? List.of("info string perft was stopped") : lines;
  }

  static List<String> bench(Evaluation evaluation, int depth, Signal signal) {
    Bench.Result result = Bench.run(evaluation, depth, signal::isStopped);
    return List.of(signal.isStopped() ? "info string bench was stopped" : result.summary());
  }

  private static int centipawnsForWhite(Evaluator evaluator, Board board) {
    int score = evaluator.evaluate(board) * (board.sideToMove() == Color.WHITE ? 1 : -1);
    return WinModel.BUILT_IN.centipawns(score, Tapered.phase(board));
  }

  private static String row(String label, int centipawns) {
    return String.format(Locale.ROOT, "%-17s %+6.2f", label + ":", centipawns / 100.0);
  }
}

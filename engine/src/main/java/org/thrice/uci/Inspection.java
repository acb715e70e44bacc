package org.thrice.uci;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.thrice.Position;
import org.thrice.Signal;
import org.thrice.board.Board;
import org.thrice.board.Color;
import org.thrice.board.Perft;
import org.thrice.board.Rules;
import org.thrice.eval.Evaluation;
import org.thrice.eval.Evaluator;
import org.thrice.eval.Handcrafted;
import org.thrice.eval.Tapered;
import org.thrice.eval.Term;
import org.thrice.eval.Trace;
import org.thrice.eval.Weights;
import org.thrice.eval.WinModel;
import org.thrice.notation.Diagram;
import org.thrice.notation.Fen;
import org.thrice.notation.UciMoves;
import org.thrice.search.Bench;

/** The customary commands for developers, which look below the API. */
final class Inspection {
  private Inspection() {}

  static List<String> display(Position position) {
    Board board = boardOf(position);
    List<String> lines = new ArrayList<>(Diagram.lines(board));
    lines.add("Fen: " + position.fen());
    lines.add(String.format(Locale.ROOT, "Key: %016X", board.key()));
    return lines;
  }

  static List<String> evaluation(Position position, Evaluation inUse) {
    Board board = boardOf(position);
    if (board.isWonByChecks()) {
      return List.of("Final evaluation: none (the game is over)");
    }
    Handcrafted handcrafted = new Handcrafted(Weights.builtIn());
    Trace trace = handcrafted.trace(board);
    List<String> lines = new ArrayList<>();
    for (Term.Group group : Term.Group.values()) {
      lines.add(row(group.label(), trace.score(group), board));
    }
    lines.add(row("Handcrafted", forWhite(handcrafted, board), board));
    String source = inUse.network() == null ? "handcrafted" : "network " + inUse.network().hash();
    lines.add(
        row("Final evaluation", forWhite(inUse.get(), board), board)
            + " (White's side, "
            + source
            + ")");
    return lines;
  }

  static List<String> perft(Position position, int depth, Signal signal) {
    Board board = boardOf(position);
    Perft perft = new Perft(board, signal::isStopped);
    List<String> lines = new ArrayList<>();
    long total = depth == 0 ? 1 : 0;
    for (var count : perft.divide(depth).entrySet()) {
      lines.add(UciMoves.format(count.getKey(), board.rules()) + ": " + count.getValue());
      total += count.getValue();
    }
    lines.add("");
    lines.add("Nodes searched: " + total);
    return signal.isStopped() ? List.of("info string perft was stopped") : lines;
  }

  static List<String> bench(Evaluation evaluation, int depth, Signal signal) {
    Bench.Result result = Bench.run(evaluation, depth, signal::isStopped);
    return List.of(
        signal.isStopped()
            ? "info string bench was stopped"
            : result.nodes() + " nodes " + result.nodesPerSecond() + " nps");
  }

  private static int forWhite(Evaluator evaluator, Board board) {
    return evaluator.evaluate(board) * (board.sideToMove() == Color.WHITE ? 1 : -1);
  }

  private static String row(String label, int score, Board board) {
    double pawns = WinModel.BUILT_IN.centipawns(score, Tapered.phase(board)) / 100.0;
    return String.format(Locale.ROOT, "%-17s %+6.2f", label + ":", pawns);
  }

  private static Board boardOf(Position position) {
    return Fen.parse(
        position.fen(), new Rules(position.variant().checksToWin(), position.isChess960()));
  }
}

package org.thrice;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.thrice.board.Board;
import org.thrice.board.Color;
import org.thrice.board.Ending;
import org.thrice.eval.Evaluation;
import org.thrice.eval.Tapered;
import org.thrice.eval.WinModel;
import org.thrice.eval.handcrafted.Handcrafted;
import org.thrice.eval.handcrafted.Weights;
import org.thrice.search.Bound;
import org.thrice.search.Report;
import org.thrice.search.Scores;
import org.thrice.search.Variation;

/** Turns the search's packed reports into the API's values. */
final class Results {
  private static final int PERMILLE = 1000;
  private static final Wdl WIN = new Wdl(PERMILLE, 0, 0);
  private static final Wdl DRAW = new Wdl(0, PERMILLE, 0);

  private Results() {}

  static SearchResult of(Board root, Report report) {
    List<Line> lines = new ArrayList<>();
    for (Variation variation : report.variations()) {
      lines.add(line(root, variation));
    }
    return new SearchResult(
        lines, report.nodes(), Duration.ofNanos(report.elapsedNanos()), report.tablePermille());
  }

  static StaticEval staticEval(Board board, Evaluation inUse) {
    Handcrafted handcrafted = new Handcrafted(Weights.builtIn());
    Map<String, Integer> terms = handcrafted.trace(board).centipawnsByGroup();
    terms.replaceAll((name, forWhite) -> board.sideToMove() == Color.WHITE ? forWhite : -forWhite);
    int phase = Tapered.phase(board);
    return new StaticEval(
        WinModel.BUILT_IN.centipawns(inUse.get().evaluate(board), phase),
        Optional.ofNullable(inUse.network()).map(network -> network.hash()),
        WinModel.BUILT_IN.centipawns(handcrafted.evaluate(board), phase),
        terms);
  }

  private static Line line(Board root, Variation variation) {
    List<Move> moves = new ArrayList<>();
    Board end = new Board(root);
    for (int move : variation.moves()) {
      moves.add(new Move(move, root.rules()));
      end.make(move);
    }
    int value = variation.score();
    int phase = Tapered.phase(root);
    Score score;
    Wdl wdl;
    if (Scores.isDecisive(value)) {
      score = Score.mateIn(Scores.movesToMate(value));
      wdl = value > 0 ? WIN : WIN.negate();
    } else {
      score = Score.centipawns(WinModel.BUILT_IN.centipawns(value, phase));
      boolean drawn = value == Scores.DRAW && (moves.isEmpty() || isDrawn(end));
      wdl = drawn ? DRAW : chances(value, phase);
    }
    return new Line(
        moves, score, bound(variation.bound()), wdl, variation.depth(), variation.selDepth());
  }

  private static boolean isDrawn(Board end) {
    Ending ending = Ending.of(end);
    return ending != Ending.NONE && !ending.isDecisive();
  }

  private static Wdl chances(int value, int phase) {
    int win = (int) Math.round(PERMILLE * WinModel.BUILT_IN.winChance(value, phase));
    int loss = (int) Math.round(PERMILLE * WinModel.BUILT_IN.winChance(-value, phase));
    return new Wdl(win, PERMILLE - win - loss, loss);
  }

  private static Line.Bound bound(int bound) {
    return switch (bound) {
      case Bound.LOWER -> Line.Bound.LOWER;
      case Bound.UPPER -> Line.Bound.UPPER;
      default -> Line.Bound.EXACT;
    };
  }
}

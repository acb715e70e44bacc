package org.thrice.uci;

import java.util.ArrayList;
import java.util.List;
import org.thrice.Line;
import org.thrice.Move;
import org.thrice.SearchResult;

/** Search results as UCI text. */
final class InfoLines {
  static final String NO_MOVE = "bestmove (none)";

  private InfoLines() {}

  static List<String> of(SearchResult result, boolean withWdl) {
    List<String> lines = new ArrayList<>();
    for (Line line : result.lines()) {
      StringBuilder text = new StringBuilder("info depth ").append(line.depth());
      text.append(" seldepth ").append(line.selectiveDepth());
      text.append(" multipv ").append(lines.size() + 1);
      text.append(" score ").append(line.score());
      if (line.bound() != Line.Bound.EXACT) {
        text.append(line.bound() == Line.Bound.LOWER ? " lowerbound" : " upperbound");
      }
      if (withWdl) {
        text.append(" wdl ").append(line.wdl().win()).append(' ').append(line.wdl().draw());
        text.append(' ').append(line.wdl().loss());
      }
      text.append(" nodes ").append(result.nodes());
      text.append(" nps ").append(result.nodesPerSecond());
      text.append(" hashfull ").append(result.hashPermille());
      text.append(" time ").append(result.elapsed().toMillis());
      text.append(line.moves().isEmpty() ? "" : " pv");
      for (Move move : line.moves()) {
        text.append(' ').append(move.uci());
      }
      lines.add(text.toString());
    }
    return lines;
  }

  /** Returns the last report of a search, and its best move. */
  static List<String> closing(SearchResult result, boolean withWdl) {
    List<String> lines = of(result, withWdl);
    lines.add(bestMove(result));
    return lines;
  }

  private static String bestMove(SearchResult result) {
    List<Move> moves = result.bestLine().moves();
    if (moves.isEmpty()) {
      return NO_MOVE;
    }
    return "bestmove " + moves.get(0) + (moves.size() > 1 ? " ponder " + moves.get(1) : "");
  }
}

package org.thrice.uci;

import java.util.ArrayList;
import java.util.List;
import org.thrice.Line;
import org.thrice.Move;
import org.thrice.SearchResult;
import org.thrice.Version;

/** The lines that the engine sends in the form that UCI prescribes. */
final class Replies {
  static final String NO_MOVE = "bestmove (none)";

  private Replies() {}

  /** Returns the answer to {@code uci}. */
  static List<String> identification() {
    List<String> lines = new ArrayList<>();
    lines.add("id name " + Version.describe());
    lines.add("id author the Thrice authors");
    for (Option option : Option.values()) {
      lines.add(option.declaration());
    }
    lines.add("uciok");
    return lines;
  }

  static List<String> info(SearchResult result, boolean withWdl) {
    List<String> lines = new ArrayList<>();
    for (Line line : result.lines()) {
      lines.add(info(result, line, lines.size() + 1, withWdl));
    }
    return lines;
  }

  private static String info(SearchResult result, Line line, int multiPv, boolean withWdl) {
    StringBuilder text = new StringBuilder("info depth ").append(line.depth());
    text.append(" seldepth ").append(line.selectiveDepth());
    text.append(" multipv ").append(multiPv);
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
    return text.toString();
  }

  /** Names the first move of a line, and the second as the one to ponder on. */
  static String bestMove(List<Move> moves) {
    if (moves.isEmpty()) {
      return NO_MOVE;
    }
    return "bestmove " + moves.get(0) + (moves.size() > 1 ? " ponder " + moves.get(1) : "");
  }
}

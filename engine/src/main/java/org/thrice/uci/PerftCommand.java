package org.thrice.uci;

import java.util.ArrayList;
import java.util.List;
import org.thrice.Position;
import org.thrice.Signal;
import org.thrice.debug.NodeCount;
import org.thrice.debug.PerftRun;

/** A {@code go perft} command. Its output is Stockfish's, which perft debuggers expect. */
record PerftCommand(int depth) {
  private static final int MAX_SHORT_DEPTH = 6;

  /** Reads {@code perft DEPTH}. */
  static PerftCommand parse(Tokenizer tokens) {
    tokens.next();
    return new PerftCommand(
        Tokenizer.numberInRange(tokens.next(), "go perft", 0, PerftRun.MAX_DEPTH));
  }

  boolean isShort() {
    return depth <= MAX_SHORT_DEPTH;
  }

  List<String> run(Position position, Signal signal) {
    List<String> lines = new ArrayList<>();
    NodeCount total = PerftRun.divide(position, depth, signal, lines::add);
    lines.add("");
    lines.add("Nodes searched: " + total.nodes());
    return signal.isStopped() ? List.of("info string perft was stopped") : lines;
  }
}

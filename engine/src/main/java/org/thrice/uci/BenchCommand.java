package org.thrice.uci;

import java.util.List;
import org.thrice.Engine;
import org.thrice.Limits;
import org.thrice.Signal;
import org.thrice.debug.BenchRun;
import org.thrice.debug.NodeCount;

/** A {@code bench} command. */
record BenchCommand(int depth) {
  static BenchCommand parse(Tokenizer tokens) {
    return new BenchCommand(
        tokens.hasNext()
            ? Tokenizer.numberInRange(tokens.next(), "the bench depth", 1, Limits.MAX_DEPTH)
            : BenchRun.DEFAULT_DEPTH);
  }

  boolean isShort() {
    return depth <= BenchRun.DEFAULT_DEPTH;
  }

  /** Measures an engine's evaluation, and leaves that engine as it is. */
  List<String> run(Engine engine, Signal signal) {
    try (Engine fresh = engine.withSameEvaluation()) {
      NodeCount total = BenchRun.search(fresh, depth, signal);
      return List.of(signal.isStopped() ? "info string bench was stopped" : total.summary());
    }
  }
}

package org.thrice.lab.match;

import java.util.List;
import java.util.function.Supplier;
import org.thrice.eval.Evaluator;
import org.thrice.notation.UciMoves;
import org.thrice.search.Parameters;
import org.thrice.search.Request;
import org.thrice.search.ThreadPool;
import org.thrice.search.TimePlan;

/** Thrice inside the lab's JVM: no process to start or warm, and any search parameters. */
public final class BuiltInPlayer extends Player {
  private static final int NODES_PER_MEGABYTE = 5000;
  private static final int MAX_MEGABYTES = 16;
  private static final int OVERHEAD_MILLIS = 5;

  private final ThreadPool engine;

  public BuiltInPlayer(Supplier<Evaluator> evaluators, Parameters parameters, Pace pace) {
    int megabytes = pace.isClock() ? MAX_MEGABYTES : 1 + pace.nodes() / NODES_PER_MEGABYTE;
    engine = new ThreadPool(evaluators, parameters, Math.min(megabytes, MAX_MEGABYTES));
  }

  @Override
  void newGame() {
    engine.clear();
  }

  @Override
  String move(Turn turn) {
    Pace pace = turn.pace();
    Request request = Request.toNodes(pace.nodes(), pace.nodes());
    if (pace.isClock()) {
      TimePlan plan =
          TimePlan.forClock(
              turn.ownMillis(), pace.incrementMillis(), turn.movesToGo(), OVERHEAD_MILLIS);
      request = new Request(Request.MAX_DEPTH, Long.MAX_VALUE, Long.MAX_VALUE, plan, 1, List.of());
    }
    int move = engine.search(turn.board(), request).best().moves().get(0);
    return UciMoves.format(move, turn.board().rules());
  }
}

package org.thrice.lab.match;

import java.util.List;
import java.util.function.Supplier;
import org.thrice.eval.Evaluator;
import org.thrice.notation.UciMoves;
import org.thrice.search.Parameters;
import org.thrice.search.Request;
import org.thrice.search.ThreadPool;
import org.thrice.search.TimePlan;
import org.thrice.search.Variation;

/** Thrice inside the lab's JVM: no process to start or warm, and any search parameters. */
public final class BuiltInPlayer extends Player {
  private static final int NODES_PER_MEGABYTE = 5000;
  private static final int MAX_MEGABYTES = 16;
  private static final int OVERHEAD_MILLIS = 5;

  private final ThreadPool engine;
  private int lastScore;

  public BuiltInPlayer(Supplier<Evaluator> evaluators, Parameters parameters, TimeControl control) {
    super(control);
    int megabytes = control.isClock() ? MAX_MEGABYTES : 1 + control.nodes() / NODES_PER_MEGABYTE;
    engine = new ThreadPool(evaluators, parameters, Math.min(megabytes, MAX_MEGABYTES));
  }

  @Override
  void newGame() {
    engine.clear();
    lastScore = 0;
  }

  @Override
  int lastScore() {
    return lastScore;
  }

  @Override
  String move(Turn turn) {
    Request request = Request.toNodes(control.nodes(), control.nodes());
    if (control.isClock()) {
      TimePlan plan =
          TimePlan.forClock(
              turn.own().millis(),
              control.incrementMillis(),
              turn.own().movesToGo(),
              OVERHEAD_MILLIS);
      request = new Request(Request.MAX_DEPTH, Long.MAX_VALUE, Long.MAX_VALUE, plan, 1, List.of());
    }
    Variation best = engine.search(turn.board(), request).best();
    lastScore = best.score();
    return UciMoves.format(best.moves().get(0), turn.board().rules());
  }
}

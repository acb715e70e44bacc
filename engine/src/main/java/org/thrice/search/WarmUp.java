package org.thrice.search;

import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.thrice.board.Board;
import org.thrice.eval.Evaluator;

/** Throwaway searches that get the search compiled. They have their own tables. */
public final class WarmUp {
  private static final long NODES = 500_000;

  /** A slow or busy machine must not keep a client waiting for ever. */
  private static final long MAX_NANOS = 4_000_000_000L;

  private static final int NODES_PER_SEARCH = 6000;

  private WarmUp() {}

  /** Returns whether it ran to its end. */
  public static boolean run(Supplier<Evaluator> evaluators, BooleanSupplier cancelled) {
    long start = System.nanoTime();
    SearchTeam team = new SearchTeam(evaluators, Parameters.standard(), 1);
    List<Board> positions = Bench.positions();
    long nodes = 0;
    for (int round = 0; nodes < NODES && System.nanoTime() - start < MAX_NANOS; round++) {
      if (cancelled.getAsBoolean()) {
        return false;
      }
      // Code that is compiled before it has seen a clock or a second line is thrown away later.
      Request request =
          new Request(
              Request.MAX_DEPTH,
              NODES_PER_SEARCH,
              Long.MAX_VALUE,
              TimePlan.forClock(round % 8 == 7 ? 20 : 2000, 0, 0, 0),
              round % 8 == 3 ? 2 : 1,
              List.of());
      Board position = positions.get(round % positions.size());
      nodes += team.search(position, request, new Control(false, cancelled), report -> {}).nodes();
    }
    return true;
  }
}

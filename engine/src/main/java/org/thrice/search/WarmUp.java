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

  private static final int AMPLE_MILLIS = 2000;
  private static final int SCANT_MILLIS = 20;
  private static final Request USUAL = request(AMPLE_MILLIS, 1);

  /**
   * Code that is compiled before it has seen a short clock or a second line is thrown away later.
   */
  private static final List<Request> REQUESTS =
      List.of(
          USUAL, USUAL, request(AMPLE_MILLIS, 2), USUAL, USUAL, USUAL, request(SCANT_MILLIS, 1));

  private WarmUp() {}

  /** Returns whether it ran to its end. */
  public static boolean run(Supplier<Evaluator> evaluators, BooleanSupplier cancelled) {
    long start = System.nanoTime();
    ThreadPool pool = new ThreadPool(evaluators, Parameters.standard(), 1);
    List<Board> positions = Bench.positions();
    long nodes = 0;
    for (int round = 0; nodes < NODES && System.nanoTime() - start < MAX_NANOS; round++) {
      if (cancelled.getAsBoolean()) {
        return false;
      }
      Request request = REQUESTS.get(round % REQUESTS.size());
      Board position = positions.get(round % positions.size());
      nodes += pool.search(position, request, new Control(false, cancelled), report -> {}).nodes();
    }
    return true;
  }

  private static Request request(int clockMillis, int lines) {
    TimePlan time = TimePlan.forClock(clockMillis, 0, 0, 0);
    return new Request(Request.MAX_DEPTH, NODES_PER_SEARCH, Long.MAX_VALUE, time, lines, List.of());
  }
}

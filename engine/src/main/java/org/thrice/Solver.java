package org.thrice;

import java.time.Duration;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Consumer;
import org.thrice.Solution.Verdict;
import org.thrice.search.Control;
import org.thrice.search.Request;
import org.thrice.search.ThreadPool;
import org.thrice.solve.MateResult;
import org.thrice.solve.MateSearch;
import org.thrice.solve.NodeBudget;
import org.thrice.solve.ProofTable;

/**
 * Answers exactly whether the side to move has a forced win, by the last check or by checkmate,
 * within a number of its own moves. Repetition and the fifty-move rule count as draws.
 *
 * <p>A solver does one thing at a time, on the calling thread. Solvers share nothing.
 */
public final class Solver {
  /** The longest win that can be asked for, in the winner's moves. */
  public static final int MAX_MOVES = MateSearch.MAX_MOVES;

  private static final int DEFAULT_HASH_MEGABYTES = 16;

  private final ProofTable table;
  private final int threads;

  /** Makes a solver with one thread and a hash table of 16 MB, or less if memory is short. */
  public Solver() {
    this(Memory.fit(DEFAULT_HASH_MEGABYTES, 0), 1);
  }

  /**
   * Makes a solver with 1 to 1024 threads.
   *
   * @throws EngineSetupException if that much memory can't be had
   */
  public Solver(int hashMegabytes, int threads) {
    Engine.requireRange("hash size", hashMegabytes, 1, Integer.MAX_VALUE);
    Engine.requireRange("number of threads", threads, 1, ThreadPool.MAX_THREADS);
    this.threads = threads;
    try {
      // The smallest table fits in the reserve.
      Memory.require(hashMegabytes - 1);
      table = new ProofTable(hashMegabytes);
    } catch (OutOfMemoryError e) {
      throw new EngineSetupException(
          "there is no room for a hash table of " + hashMegabytes + " MB", e);
    }
  }

  /** Works until the answer is complete. Each further move takes roughly ten times as long. */
  public Solution solve(Position position, int within) {
    return solve(position, within, Limits.none(), new Signal(), progress -> {});
  }

  /**
   * Works until the answer is complete, a limit is reached or the signal is stopped.
   *
   * @param within from 1 to 100
   * @param limits on the depth, the nodes and the time; lines and moves don't apply
   * @param progress is told of each new proof but the last, on the calling thread
   */
  public synchronized Solution solve(
      Position position, int within, Limits limits, Signal signal, Consumer<Solution> progress) {
    Engine.requireRange("number of moves", within, 1, MateSearch.MAX_MOVES);
    Request request = limits.toRequest(position);
    Control control = signal.start();
    NodeBudget budget =
        new NodeBudget(
            request.nodes(),
            () ->
                control.isStopped()
                    || control.isOutOfTime(request.time(), request.time().targetNanos()));
    Question question = new Question(position, within, budget, System.nanoTime());
    int reach =
        request.depth() == Request.MAX_DEPTH ? within : Math.min(within, (request.depth() + 1) / 2);
    Consumer<MateResult> listener = step -> progress.accept(question.answer(step));
    return question.answer(
        new MateSearch(position.board, reach, table, threads, budget, listener).run());
  }

  private record Question(Position position, int within, NodeBudget budget, long startNanos) {
    Solution answer(MateResult found) {
      boolean won = found.winWithin() > 0;
      Verdict verdict = won && found.complete() ? Verdict.WIN : Verdict.UNKNOWN;
      return new Solution(
          found.noWinWithin() >= within ? Verdict.NONE : verdict,
          Math.min(within, found.noWinWithin()),
          won ? OptionalInt.of(found.winWithin()) : OptionalInt.empty(),
          moves(found.firstMoves()),
          moves(found.line()),
          budget.nodes(),
          Duration.ofNanos(System.nanoTime() - startNanos));
    }

    private List<Move> moves(List<Integer> packed) {
      return packed.stream().map(move -> new Move(move, position.board.rules())).toList();
    }
  }
}

package org.thrice.jmh;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.Warmup;
import org.thrice.board.Rules;
import org.thrice.eval.Evaluation;
import org.thrice.search.Parameters;
import org.thrice.search.Request;
import org.thrice.search.ThreadPool;

/** One node of the search. What is allocated is a search's root moves and report, spread thin. */
@Warmup(iterations = 6, time = 1)
public class SearchBenchmark extends Defaults {
  private static final int NODES = 500_000;
  private static final int TABLE_MEGABYTES = 16;

  @Param({"handcrafted", "network"})
  public String evaluation;

  private ThreadPool pool;

  public SearchBenchmark() {}

  @Setup
  public void makeTeam() {
    Evaluation chosen =
        evaluation.equals("network")
            ? Evaluation.standard(Rules.THREE_CHECK)
            : Evaluation.HANDCRAFTED;
    pool = new ThreadPool(chosen, Parameters.standard(), TABLE_MEGABYTES);
  }

  @Benchmark
  @OperationsPerInvocation(NODES)
  public long node() {
    long nodes = 0;
    while (nodes < NODES) {
      pool.clear();
      Request request = Request.toNodes(NODES, NODES - nodes);
      nodes += pool.search(boards.get(nextPosition()), request).nodes();
    }
    return nodes;
  }
}

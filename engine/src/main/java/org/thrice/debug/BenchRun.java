package org.thrice.debug;

import java.time.Duration;
import org.thrice.Engine;
import org.thrice.Limits;
import org.thrice.Position;
import org.thrice.SearchResult;
import org.thrice.Signal;
import org.thrice.search.Bench;

/** A fixed set of searches. Its node count is a fingerprint of the search and the evaluation. */
public final class BenchRun {
  public static final int DEFAULT_DEPTH = Bench.DEFAULT_DEPTH;

  /** The node count depends on this. */
  private static final int HASH_MEGABYTES = 16;

  private BenchRun() {}

  /** Searches each position to a depth, with an engine of one thread and full strength. */
  public static NodeCount search(Engine engine, int depth, Signal signal) {
    engine.setHash(HASH_MEGABYTES);
    Limits limits = Limits.none().withDepth(depth);
    long nodes = 0;
    Duration elapsed = Duration.ZERO;
    for (String fen : Bench.FENS) {
      engine.newGame();
      SearchResult result = engine.search(Position.fromFen(fen), limits, signal, step -> {});
      nodes += result.nodes();
      elapsed = elapsed.plus(result.elapsed());
    }
    return new NodeCount(nodes, elapsed);
  }
}

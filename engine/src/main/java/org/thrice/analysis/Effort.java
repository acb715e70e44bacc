package org.thrice.analysis;

import java.time.Duration;
import org.thrice.Limits;

/** How hard a position is searched: until the first of these limits, of which 0 stands for none. */
public record Effort(int depth, long nodes, long millis, int hashMegabytes) {
  /** A closer look stops growing here, where the first one is already a serious analysis. */
  private static final Effort AMPLE = new Effort(14, 1_000_000, 1000, 0);

  /** Returns about so many times the work, as far as that is worth the wait. */
  public Effort times(int factor) {
    int doublings = Integer.numberOfTrailingZeros(Integer.highestOneBit(factor));
    return new Effort(
        depth == 0 ? 0 : Math.max(depth, Math.min(depth + doublings, AMPLE.depth)),
        grown(nodes, factor, AMPLE.nodes),
        grown(millis, factor, AMPLE.millis),
        hashMegabytes);
  }

  Limits limits() {
    Limits limits = Limits.none();
    limits = depth == 0 ? limits : limits.withDepth(depth);
    limits = nodes == 0 ? limits : limits.withNodes(nodes);
    return millis == 0 ? limits : limits.withTime(Duration.ofMillis(millis));
  }

  /** Names the effort in a cache. */
  String key() {
    return "depth " + depth + " nodes " + nodes + " movetime " + millis + " hash " + hashMegabytes;
  }

  private static long grown(long amount, int factor, long ample) {
    return amount >= ample ? amount : Math.min(factor * amount, ample);
  }
}

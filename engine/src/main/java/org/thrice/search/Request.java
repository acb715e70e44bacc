package org.thrice.search;

import java.util.List;

/**
 * What a search is asked for. It ends at the first limit that it reaches.
 *
 * @param nodes the search stops at once at this many
 * @param softNodes no iteration is begun after this many
 * @param lines how many best moves get a line of their own
 * @param rootMoves the legal moves to choose among; none means all
 */
public record Request(
    int depth, long nodes, long softNodes, TimePlan time, int lines, List<Integer> rootMoves) {
  public static final int MAX_DEPTH = 100;

  public static Request toDepth(int depth) {
    return new Request(depth, Long.MAX_VALUE, Long.MAX_VALUE, TimePlan.UNLIMITED, 1, List.of());
  }

  public static Request toNodes(long softNodes, long nodes) {
    return new Request(MAX_DEPTH, nodes, softNodes, TimePlan.UNLIMITED, 1, List.of());
  }

  Request withLinesAtLeast(int least) {
    return new Request(depth, nodes, softNodes, time, Math.max(lines, least), rootMoves);
  }
}

package org.thrice.book.grow;

import org.thrice.Limits;

/**
 * How much work each position gets.
 *
 * @param limits of a position's first search
 * @param nodes the size of that search, from which the smaller budgets are derived
 * @param threads how many positions are worked on at once
 * @param hashMegabytes for each of them
 */
public record Effort(Limits limits, long nodes, int threads, int hashMegabytes) {
  /** A later search only names the next move, which gets a full one if it enters the book. */
  private static final int LATER_SEARCH_DIVISOR = 4;

  /** Most proofs come early or not at all, and a failure takes the whole budget. */
  private static final int PROOF_DIVISOR = 4;

  /** Enough for a win in three, however small the search. */
  private static final long LEAST_PROOF_NODES = 5_000;

  /** Planning visits the whole book, and stays a small part of the work at this rate. */
  private static final long NODES_PER_PLANNED_POSITION = 1_000;

  /** However small the searches, one plan adds no more than this fraction of the book. */
  private static final int LARGEST_BATCH_DIVISOR = 100;

  /** Returns how many positions one plan adds. The fewer, the sooner each result steers. */
  int batch(int bookSize) {
    long affordable = bookSize * NODES_PER_PLANNED_POSITION / nodes;
    return (int) Math.max(threads, Math.min(affordable, bookSize / LARGEST_BATCH_DIVISOR));
  }

  Limits laterLimits() {
    return limits.withNodes(Math.max(1, nodes / LATER_SEARCH_DIVISOR));
  }

  long proofNodes() {
    return Math.max(LEAST_PROOF_NODES, nodes / PROOF_DIVISOR);
  }
}

package org.thrice.book.grow;

import org.thrice.Limits;

/**
 * How much work a book's positions get.
 *
 * @param limits of a position's first search
 * @param nodes the size of that search, from which the smaller budgets are derived
 * @param proofs how many of the whole book's positions get a proof job
 * @param proofNodes for each question that such a job puts to the solver
 * @param threads how many positions are worked on at once
 * @param hashMegabytes for each of them
 */
public record Budget(
    Limits limits, long nodes, int proofs, long proofNodes, int threads, int hashMegabytes) {
  /** Most proofs come early or not at all, and a failure takes the whole budget. */
  private static final int QUICK_PROOF_DIVISOR = 4;

  /** Enough for a win in three, however small the search. */
  private static final long LEAST_PROOF_NODES = 5_000;

  /** Planning visits the whole book, and stays a small part of the work at this rate. */
  private static final long NODES_PER_PLANNED_POSITION = 3_000;

  /** However small the searches, one plan adds no more than this fraction of the book. */
  private static final int LARGEST_BATCH_DIVISOR = 100;

  /** Returns how many jobs one plan holds. The fewer, the sooner each result steers. */
  int batch(int bookSize) {
    long affordable = bookSize * NODES_PER_PLANNED_POSITION / nodes;
    return (int) Math.max(threads, Math.min(affordable, bookSize / LARGEST_BATCH_DIVISOR));
  }

  /** Returns the nodes for the solver's try right after a search that sees a winner. */
  long quickProofNodes() {
    return Math.max(LEAST_PROOF_NODES, nodes / QUICK_PROOF_DIVISOR);
  }
}

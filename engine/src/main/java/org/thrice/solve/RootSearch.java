package org.thrice.solve;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.thrice.board.Board;
import org.thrice.board.MoveGenerator;

/** One full-width iteration: proves or disproves each root move. The threads share them out. */
final class RootSearch {
  /** Below this length, starting a thread takes longer than the work. */
  private static final int PARALLEL_MIN_MOVES = 4;

  private final int moves;
  private final int[] rootMoves;
  private final int[] results;
  private final AtomicInteger next = new AtomicInteger();

  RootSearch(Board root, int moves) {
    this.moves = moves;
    rootMoves = MoveGenerator.legalMoves(root);
    results = new int[rootMoves.length];
    Arrays.fill(results, Proof.UNKNOWN);
  }

  /** Returns whether every move was settled before the budget ran out. */
  boolean run(List<Prover> provers) {
    List<CompletableFuture<Void>> others = new ArrayList<>();
    int threads = moves < PARALLEL_MIN_MOVES ? 1 : provers.size();
    for (Prover prover : provers.subList(1, threads)) {
      others.add(CompletableFuture.runAsync(() -> work(prover), RootSearch::startThread));
    }
    work(provers.get(0));
    others.forEach(CompletableFuture::join);
    return Arrays.stream(results).noneMatch(result -> result == Proof.UNKNOWN);
  }

  List<Integer> winners() {
    return IntStream.range(0, rootMoves.length)
        .filter(i -> Proof.isWin(results[i]))
        .mapToObj(i -> rootMoves[i])
        .toList();
  }

  private void work(Prover prover) {
    for (int i = next.getAndIncrement(); i < rootMoves.length; i = next.getAndIncrement()) {
      results[i] = prover.proveMove(rootMoves[i], moves);
    }
  }

  private static void startThread(Runnable work) {
    Thread thread = new Thread(work, "thrice-solver");
    thread.setDaemon(true);
    thread.start();
  }
}

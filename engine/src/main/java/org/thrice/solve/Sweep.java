package org.thrice.solve;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.thrice.board.Board;
import org.thrice.board.MoveGenerator;

/** Settles for every first move whether it wins in time. The threads take the moves in turn. */
final class Sweep {
  /** Below this length, starting a thread takes longer than the work. */
  private static final int SHORTEST_SHARED = 4;

  private final int moves;
  private final int[] candidates;
  private final int[] results;
  private final AtomicInteger next = new AtomicInteger();

  Sweep(Board root, int moves) {
    this.moves = moves;
    candidates = MoveGenerator.legalMoves(root);
    results = new int[candidates.length];
    Arrays.fill(results, Proof.OPEN);
  }

  /** Returns whether every move was settled before the allowance ran out. */
  boolean run(List<Prover> provers) {
    List<CompletableFuture<Void>> others = new ArrayList<>();
    int threads = moves < SHORTEST_SHARED ? 1 : provers.size();
    for (Prover prover : provers.subList(1, threads)) {
      others.add(CompletableFuture.runAsync(() -> work(prover), Sweep::startThread));
    }
    work(provers.get(0));
    others.forEach(CompletableFuture::join);
    return Arrays.stream(results).noneMatch(result -> result == Proof.OPEN);
  }

  List<Integer> winners() {
    return IntStream.range(0, candidates.length)
        .filter(i -> Proof.isWin(results[i]))
        .mapToObj(i -> candidates[i])
        .toList();
  }

  private void work(Prover prover) {
    for (int i = next.getAndIncrement(); i < candidates.length; i = next.getAndIncrement()) {
      results[i] = prover.proveMove(candidates[i], moves);
    }
  }

  private static void startThread(Runnable work) {
    Thread thread = new Thread(work, "thrice-solver");
    thread.setDaemon(true);
    thread.start();
  }
}

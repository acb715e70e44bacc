package org.thrice.solve;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.thrice.board.Board;
import org.thrice.board.Ending;
import org.thrice.board.MoveGenerator;

/**
 * The solver's entry point: finds the shortest forced win of a position, and all its first moves.
 *
 * <p>The answer comes from iterative deepening at full width: every first move against every
 * defence, for one length after the other. Each iteration costs roughly ten times the last, so
 * between them a selective search looks for a longer win among the attacker's likeliest moves. It
 * tries every defence too, so what it finds is a proof; when it finds nothing, nothing is
 * concluded.
 */
public final class MateSearch {
  /** The longest win that can be asked for. */
  public static final int MAX_MOVES = 100;

  /** For shorter wins, a full-width search is as fast as a selective one. */
  private static final int SELECTIVE_MIN_MOVES = 4;

  /** A selective search looks this many moves further than the next iteration. */
  private static final int SELECTIVE_EXTRA_MOVES = 8;

  private static final int FIRST_PROOF_NODES = 200_000;

  /** A selective search's nodes for each of the last iteration, until there is a proof. */
  private static final int FIRST_PROOF_SHARE = 6;

  /** The same, when it looks for a shorter proof. */
  private static final int SHORTER_PROOF_SHARE = 2;

  private final Board root;
  private final int within;
  private final NodeBudget budget;
  private final List<Prover> provers = new ArrayList<>();
  private final Consumer<MateResult> listener;
  private int noWinWithin;
  private int winWithin;
  private List<Integer> firstMoves = List.of();
  private List<Integer> line = List.of();

  /** Gets ready to look for a win in at most {@code within} moves, and clears the table. */
  public MateSearch(
      Board root,
      int within,
      ProofTable table,
      int threads,
      NodeBudget budget,
      Consumer<MateResult> listener) {
    this.root = root;
    this.within = within;
    this.budget = budget;
    this.listener = listener;
    table.clear();
    int useful = Math.min(threads, MoveGenerator.legalMoves(root).length);
    while (provers.size() < useful) {
      provers.add(new Prover(root, within, table, budget));
    }
  }

  /** Tells the listener of each step but the last, which is returned. */
  public MateResult run() {
    if (Ending.of(root) != Ending.NONE) {
      return new MateResult(MAX_MOVES, 0, List.of(), List.of(), true);
    }
    long lastIterationNodes = 0;
    for (int moves = 1; moves <= within; moves++) {
      searchSelectively(moves, lastIterationNodes);
      long before = budget.nodes();
      RootSearch iteration = new RootSearch(root, moves);
      boolean finished = iteration.run(provers);
      if (!iteration.winners().isEmpty()) {
        return conclude(moves, iteration.winners(), finished);
      }
      if (!finished) {
        return result(false);
      }
      lastIterationNodes = budget.nodes() - before;
      noWinWithin = moves;
      if (moves < within) {
        listener.accept(result(false));
      }
    }
    return result(true);
  }

  /** Looks for a first proof, and then for shorter ones than the last. */
  private void searchSelectively(int nextIteration, long lastIterationNodes) {
    int moves = Math.min(within, nextIteration + SELECTIVE_EXTRA_MOVES);
    if (winWithin == 0 && nextIteration >= SELECTIVE_MIN_MOVES) {
      findProof(moves, FIRST_PROOF_NODES + FIRST_PROOF_SHARE * lastIterationNodes);
    }
    boolean found = true;
    while (found && winWithin > nextIteration) {
      found = findProof(winWithin - 1, SHORTER_PROOF_SHARE * lastIterationNodes);
    }
  }

  private boolean findProof(int moves, long nodes) {
    Prover prover = provers.get(0);
    int proof = prover.proveSelectively(moves, nodes);
    if (Proof.isWin(proof)) {
      winWithin = proof;
      firstMoves = List.of(prover.winningMove());
      line = new PvBuilder(prover).longestBranch(prover.winningMove(), proof);
      listener.accept(result(false));
    }
    return Proof.isWin(proof);
  }

  private MateResult conclude(int moves, List<Integer> winners, boolean finished) {
    if (finished) {
      line = new PvBuilder(provers.get(0)).bestPlay(winners.get(0), moves);
    } else if (winWithin != moves) {
      line = List.of(winners.get(0));
    }
    List<Integer> all = new ArrayList<>(winners);
    if (!all.contains(line.get(0))) {
      all.add(line.get(0));
    }
    winWithin = moves;
    firstMoves = all;
    return result(finished && line.size() == 2 * moves - 1);
  }

  private MateResult result(boolean complete) {
    return new MateResult(noWinWithin, winWithin, firstMoves, line, complete);
  }
}

package org.thrice.solve;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.thrice.board.Board;
import org.thrice.board.Ending;
import org.thrice.board.MoveGenerator;

/**
 * The way into the solver: finds the fastest forced win of one position, and all its first moves.
 *
 * <p>The answer comes from <em>sweeps</em>, which try every first move against every defence, for
 * one length after the other. Each costs roughly ten times the last, so between them it
 * <em>hunts</em>: it looks for a longer win among the attacker's likeliest moves. A hunt tries
 * every defence too, so what it finds is a proof; when it finds nothing, nothing is concluded.
 */
public final class Investigation {
  /** The longest win that can be asked for. */
  public static final int MAX_MOVES = 100;

  /** Shorter wins are swept up as fast as they are hunted down. */
  private static final int SHORTEST_HUNTED = 4;

  /** A hunt looks this many moves further than the next sweep. */
  private static final int HUNT_REACH = 8;

  private static final int FIRST_PROOF_NODES = 200_000;

  /** A hunt's nodes for each of the last sweep, before the first proof and after it. */
  private static final int FIRST_PROOF_SHARE = 6;

  private static final int SHORTER_PROOF_SHARE = 2;

  private final Board root;
  private final int within;
  private final Allowance allowance;
  private final List<Prover> provers = new ArrayList<>();
  private final Consumer<Findings> listener;
  private int noWinWithin;
  private int winWithin;
  private List<Integer> firstMoves = List.of();
  private List<Integer> line = List.of();

  /** Gets ready to look for a win in at most {@code within} moves, and clears the table. */
  public Investigation(
      Board root,
      int within,
      ProofTable table,
      int threads,
      Allowance allowance,
      Consumer<Findings> listener) {
    this.root = root;
    this.within = within;
    this.allowance = allowance;
    this.listener = listener;
    table.clear();
    int useful = Math.min(threads, MoveGenerator.legalMoves(root).length);
    while (provers.size() < useful) {
      provers.add(new Prover(root, within, table, allowance));
    }
  }

  /** Tells the listener of each step but the last, which is returned. */
  public Findings run() {
    if (Ending.of(root) != Ending.NONE) {
      return new Findings(MAX_MOVES, 0, List.of(), List.of(), true);
    }
    long lastSweepNodes = 0;
    for (int moves = 1; moves <= within; moves++) {
      hunt(moves, lastSweepNodes);
      long before = allowance.nodes();
      Sweep sweep = new Sweep(root, moves);
      boolean finished = sweep.run(provers);
      if (!sweep.winners().isEmpty()) {
        return conclude(moves, sweep.winners(), finished);
      }
      if (!finished) {
        return findings(false);
      }
      lastSweepNodes = allowance.nodes() - before;
      noWinWithin = moves;
      if (moves < within) {
        listener.accept(findings(false));
      }
    }
    return findings(true);
  }

  /** Looks for a first proof, and then for shorter ones than the sweep is about to find. */
  private void hunt(int nextSweep, long lastSweepNodes) {
    int moves = Math.min(within, nextSweep + HUNT_REACH);
    if (winWithin == 0 && nextSweep >= SHORTEST_HUNTED) {
      huntWithin(moves, FIRST_PROOF_NODES + FIRST_PROOF_SHARE * lastSweepNodes);
    }
    boolean found = true;
    while (found && winWithin > nextSweep) {
      found = huntWithin(winWithin - 1, SHORTER_PROOF_SHARE * lastSweepNodes);
    }
  }

  private boolean huntWithin(int moves, long nodes) {
    Prover prover = provers.get(0);
    int result = prover.hunt(moves, nodes);
    if (Proof.isWin(result)) {
      winWithin = result;
      firstMoves = List.of(prover.winningMove());
      line = new MainLine(prover).proved(prover.winningMove(), result);
      listener.accept(findings(false));
    }
    return Proof.isWin(result);
  }

  private Findings conclude(int moves, List<Integer> winners, boolean finished) {
    if (finished) {
      line = new MainLine(provers.get(0)).toughest(winners.get(0), moves);
    } else if (winWithin != moves) {
      line = List.of(winners.get(0));
    }
    List<Integer> all = new ArrayList<>(winners);
    if (!all.contains(line.get(0))) {
      all.add(line.get(0));
    }
    winWithin = moves;
    firstMoves = all;
    return findings(finished && line.size() == 2 * moves - 1);
  }

  private Findings findings(boolean complete) {
    return new Findings(noWinWithin, winWithin, firstMoves, line, complete);
  }
}

package org.thrice.solve;

import static org.thrice.solve.Proof.FULL_EFFORT;
import static org.thrice.solve.Proof.OPEN;
import static org.thrice.solve.Proof.REFUTED;
import static org.thrice.solve.Proof.WON;
import static org.thrice.solve.Proof.isWin;

import org.thrice.board.Board;
import org.thrice.board.Ending;
import org.thrice.board.Moves;

/**
 * One thread's depth-first search for a forced win. Its results are those of {@link Proof}.
 *
 * <p>The defender always has every move. The attacker has a budget of <em>effort</em> for each
 * path: checks are free, and another move costs more the later it comes in the order. A search that
 * left a move out can prove a win but never refute one. At full effort nothing is left out.
 */
final class Prover {
  private static final int NODES_BETWEEN_POLLS = 256;

  /** The most effort of a hunt, for each move; beyond it, hunting costs as much as sweeping. */
  private static final int HUNT_EFFORT_PER_MOVE = 8;

  /** How much effort is tried first at each position, for each move: in a hunt and in a sweep. */
  private static final int HUNT_WIDENING = 4;

  private static final int SWEEP_WIDENING = 2;

  /** With no time to spare for the checks that are left, a quiet move must lead to checkmate. */
  private static final int MATING_SURCHARGE = 3;

  private static final int EVASION_DISCOUNT = 1;

  private final Board board;
  private final ProofTable table;
  private final Allowance allowance;
  private final DrawRules draws;
  private final MoveOrder order;
  private final Ply[] plies;
  private int unreportedNodes;
  private long turnEnd;
  private boolean halted;

  Prover(Board root, int maxMoves, ProofTable table, Allowance allowance) {
    board = new Board(root);
    this.table = table;
    this.allowance = allowance;
    draws = new DrawRules(root);
    order = new MoveOrder(board);
    plies = new Ply[2 * maxMoves + 1];
    board.reserve(plies.length);
    for (int i = 0; i < plies.length; i++) {
      plies[i] = new Ply(board);
    }
  }

  /** Returns the board that the searches start from. It is back at the root between tasks. */
  Board board() {
    return board;
  }

  /** Returns the first move of the win that {@link #hunt} or {@link #prove} has just found. */
  int winningMove() {
    return plies[0].decisive;
  }

  /** Searches with growing effort, for about this many nodes at most. */
  int hunt(int moves, long nodes) {
    startTurn(allowance.nodes() + nodes);
    int most = Math.min(FULL_EFFORT - 1, HUNT_EFFORT_PER_MOVE * moves);
    int result = attack(0, moves, 0);
    for (int effort = 1; effort <= most && result == OPEN && !halted; effort++) {
      result = attack(0, moves, effort);
    }
    return endTurn(result);
  }

  /** Settles whether the side to move wins in time, unless the allowance runs out. */
  int prove(int moves) {
    startTurn(Long.MAX_VALUE);
    return endTurn(attack(0, moves, FULL_EFFORT));
  }

  /** Settles whether a move wins in time, given that there is no faster win. */
  int proveMove(int move, int moves) {
    startTurn(Long.MAX_VALUE);
    board.make(move);
    int result;
    if (moves == 1) {
      result = board.inCheck() && Ending.of(board).isDecisive() ? WON : REFUTED;
    } else {
      result = halted ? OPEN : defend(1, moves - 1, FULL_EFFORT);
    }
    board.unmake();
    return endTurn(result);
  }

  /** The attacker is to move, and has this many moves left. */
  private int attack(int height, int moves, int effort) {
    countNode();
    // The caller knows that the game goes on where the search starts.
    if (height > 0 && draws.isDrawn(board)) {
      return REFUTED;
    }
    if (winsAtOnce(height)) {
      return 1;
    }
    if (moves == 1) {
      return REFUTED;
    }
    long key = DrawRules.key(board, moves);
    long entry = table.find(key);
    if (ProofTable.settles(entry, moves, effort)) {
      plies[height].decisive = ProofTable.move(entry);
      return ProofTable.answer(entry, moves);
    }
    int result = widen(height, moves, effort, entry);
    if (isWin(result) || !halted) {
      table.store(key, moves, effort, result, isWin(result) ? plies[height].decisive : Moves.NONE);
    }
    return result;
  }

  /** Most wins need little effort, and are found far sooner by trying that first. */
  private int widen(int height, int moves, int effort, long entry) {
    int steps = effort == FULL_EFFORT ? SWEEP_WIDENING * (moves - 2) : HUNT_WIDENING * (moves - 1);
    int end = Math.min(steps, effort);
    int result = OPEN;
    for (int less = ProofTable.untriedEffort(entry, moves);
        less < end && result == OPEN && !halted;
        less++) {
      result = tryAttacks(height, moves, less, ProofTable.move(entry));
    }
    return result == OPEN && !halted
        ? tryAttacks(height, moves, effort, ProofTable.move(entry))
        : result;
  }

  private int tryAttacks(int height, int moves, int effort, int first) {
    Ply ply = plies[height];
    int forQuiets = effortForQuietMoves(moves, effort);
    boolean checksOnly = forQuiets < quietCost(0);
    if (checksOnly) {
      ply.listChecks();
    } else {
      ply.listAll();
    }
    order.scoreAttacks(ply, first);
    boolean leftOpen = checksOnly;
    int quiets = 0;
    for (int i = 0; i < ply.count && !halted; i++) {
      int move = ply.pick(i);
      boolean free = effort == FULL_EFFORT || ply.checks.givesCheck(move);
      int left = free ? effort : Math.min(effort, forQuiets - quietCost(quiets++));
      int result = OPEN;
      if (left >= 0) {
        board.make(move);
        result = defend(height + 1, moves - 1, left);
        board.unmake();
      }
      if (isWin(result)) {
        order.learn(ply, i);
        return result + 1;
      }
      leftOpen |= result == OPEN;
    }
    return leftOpen || halted ? OPEN : REFUTED;
  }

  private int effortForQuietMoves(int moves, int effort) {
    boolean needsMate =
        board.rules().countsChecks() && board.checksLeft(board.sideToMove()) >= moves;
    return effort - (needsMate ? MATING_SURCHARGE : 0) + (board.inCheck() ? EVASION_DISCOUNT : 0);
  }

  /** The first quiet move costs 1, the next two 2, the next four 3, and so on. */
  private static int quietCost(int index) {
    return Integer.SIZE - Integer.numberOfLeadingZeros(index + 1);
  }

  /** The defender is to move, has not lost yet, and must survive this many more moves. */
  private int defend(int height, int moves, int effort) {
    countNode();
    if (draws.isDrawn(board)) {
      return REFUTED;
    }
    Ply ply = plies[height];
    if (moves == 1) {
      // So near the end, a search is quicker than the table's memory.
      return hasLastCheck(ply) || killerSurvives(height)
          ? REFUTED
          : tryDefences(height, moves, effort, Moves.NONE);
    }
    long key = DrawRules.key(board, moves);
    long entry = table.find(key);
    if (ProofTable.settles(entry, moves, effort)) {
      return ProofTable.answer(entry, moves);
    }
    if (hasLastCheck(ply)) {
      return REFUTED;
    }
    int result = tryDefences(height, moves, effort, ProofTable.move(entry));
    if (isWin(result) || !halted) {
      table.store(key, moves, effort, result, isWin(result) ? Moves.NONE : ply.decisive);
    }
    return result;
  }

  /** Prepares the ply, and tells whether the defender can give the check that wins. */
  private boolean hasLastCheck(Ply ply) {
    ply.generator.prepare();
    ply.checks.prepare();
    return board.checksLeft(board.sideToMove()) == 1 && ply.checks.all(ply.moves, 0) > 0;
  }

  /** The reply that held last time mostly does again, which saves listing the moves. */
  private boolean killerSurvives(int height) {
    Ply ply = plies[height];
    if (ply.killer == Moves.NONE || !ply.generator.isLegal(ply.killer)) {
      return false;
    }
    board.make(ply.killer);
    int result = attack(height + 1, 1, FULL_EFFORT);
    board.unmake();
    return result == REFUTED;
  }

  private int tryDefences(int height, int moves, int effort, int first) {
    Ply ply = plies[height];
    ply.listAll();
    if (ply.count == 0) {
      // A checkmate would have been seen a move earlier, so this is stalemate.
      return REFUTED;
    }
    order.scoreDefences(ply, first);
    int longest = WON;
    for (int i = 0; i < ply.count; i++) {
      board.make(ply.pick(i));
      int result = attack(height + 1, moves, effort);
      board.unmake();
      if (!isWin(result)) {
        order.learn(ply, i);
        return result;
      }
      longest = Math.max(longest, result);
    }
    return longest;
  }

  private boolean winsAtOnce(int height) {
    Ply ply = plies[height];
    ply.listChecks();
    for (int i = 0; i < ply.count; i++) {
      if (board.checksLeft(board.sideToMove()) == 1 || mates(ply.moves[i], plies[height + 1])) {
        ply.decisive = ply.moves[i];
        return true;
      }
    }
    return false;
  }

  private boolean mates(int check, Ply next) {
    board.make(check);
    next.generator.prepare();
    next.listAll();
    board.unmake();
    return next.count == 0;
  }

  private void startTurn(long end) {
    turnEnd = end;
    halted = allowance.isUsedUp();
  }

  private int endTurn(int result) {
    reportNodes();
    return result;
  }

  private void countNode() {
    if (++unreportedNodes == NODES_BETWEEN_POLLS) {
      reportNodes();
    }
  }

  private void reportNodes() {
    allowance.spend(unreportedNodes);
    unreportedNodes = 0;
    halted = allowance.isUsedUp() || allowance.nodes() >= turnEnd;
  }
}

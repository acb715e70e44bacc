package org.thrice.solve;

import static org.thrice.solve.Proof.DISPROVED;
import static org.thrice.solve.Proof.UNKNOWN;
import static org.thrice.solve.Proof.WON;
import static org.thrice.solve.Proof.isWin;

import org.thrice.board.Board;
import org.thrice.board.Ending;
import org.thrice.board.Moves;

/**
 * One thread's depth-first AND/OR search for a forced win. Its results are those of {@link Proof}.
 *
 * <p>The defender always has every move. The attacker has those that the {@link Width} allows, so a
 * search that is not at full width can prove a win, but seldom disprove one.
 */
final class Prover {
  private static final int NODES_BETWEEN_POLLS = 256;

  private final Board board;
  private final ProofTable table;
  private final NodeBudget budget;
  private final DrawRules draws;
  private final MoveOrdering ordering;
  private final PlyState[] stack;
  private int unreportedNodes;
  private long nodeLimit;
  private boolean stopped;

  Prover(Board root, int maxMoves, ProofTable table, NodeBudget budget) {
    board = new Board(root);
    this.table = table;
    this.budget = budget;
    draws = new DrawRules(root);
    ordering = new MoveOrdering(board);
    stack = new PlyState[2 * maxMoves + 1];
    board.reserve(stack.length);
    for (int i = 0; i < stack.length; i++) {
      stack[i] = new PlyState(board);
    }
  }

  /** Returns the board that the searches start from. It is back at the root between tasks. */
  Board board() {
    return board;
  }

  /** Returns the first move of the win that the last search has just found. */
  int winningMove() {
    return stack[0].bestMove;
  }

  /** Searches with growing width, for about this many nodes at most. */
  int proveSelectively(int moves, long nodes) {
    begin(budget.nodes() + nodes);
    int most = Width.maxSelective(moves);
    int result = attack(0, moves, 0);
    for (int width = 1; width <= most && result == UNKNOWN && !stopped; width++) {
      result = attack(0, moves, width);
    }
    return end(result);
  }

  /** Settles whether the side to move wins in time, unless the budget runs out. */
  int prove(int moves) {
    begin(Long.MAX_VALUE);
    return end(attack(0, moves, Width.FULL));
  }

  /** Settles whether a move wins in time, given that there is no faster win. */
  int proveMove(int move, int moves) {
    begin(Long.MAX_VALUE);
    board.make(move);
    int result;
    if (moves == 1) {
      result = board.inCheck() && Ending.of(board).isDecisive() ? WON : DISPROVED;
    } else {
      result = stopped ? UNKNOWN : defend(1, moves - 1, Width.FULL);
    }
    board.unmake();
    return end(result);
  }

  /** An OR node: the attacker is to move, and has this many moves left. */
  private int attack(int ply, int moves, int width) {
    countNode();
    // The caller knows that the game goes on where the search starts.
    if (ply > 0 && draws.isDrawn(board)) {
      return DISPROVED;
    }
    if (winsAtOnce(ply)) {
      return 1;
    }
    if (moves == 1) {
      return DISPROVED;
    }
    long key = DrawRules.key(board, moves);
    long entry = table.probe(key);
    if (ProofEntry.cutsOff(entry, moves, width)) {
      stack[ply].bestMove = ProofEntry.move(entry);
      return ProofEntry.result(entry, moves);
    }
    int result = broaden(ply, moves, width, entry);
    if (isWin(result) || !stopped) {
      table.store(key, moves, width, result, isWin(result) ? stack[ply].bestMove : Moves.NONE);
    }
    return result;
  }

  /** Iterative broadening: most wins need little width, and are found far sooner with it. */
  private int broaden(int ply, int moves, int width, long entry) {
    int steps = Width.broadeningSteps(moves, width);
    int result = UNKNOWN;
    for (int narrower = ProofEntry.untriedWidth(entry, moves);
        narrower < steps && result == UNKNOWN && !stopped;
        narrower++) {
      result = tryAttacks(ply, moves, narrower, ProofEntry.move(entry));
    }
    return result == UNKNOWN && !stopped
        ? tryAttacks(ply, moves, width, ProofEntry.move(entry))
        : result;
  }

  private int tryAttacks(int ply, int moves, int width, int ttMove) {
    PlyState state = stack[ply];
    int forQuiets = Width.forQuietMoves(board, moves, width);
    boolean checksOnly = forQuiets < Width.quietCost(0);
    if (checksOnly) {
      state.listChecks();
    } else {
      state.listAll();
    }
    ordering.scoreAttacks(state, ttMove);
    boolean undecided = checksOnly;
    int quiets = 0;
    for (int i = 0; i < state.count && !stopped; i++) {
      int move = state.pick(i);
      boolean free = width == Width.FULL || state.checks.givesCheck(move);
      int left = free ? width : Math.min(width, forQuiets - Width.quietCost(quiets++));
      int result = UNKNOWN;
      if (left >= 0) {
        board.make(move);
        result = defend(ply + 1, moves - 1, left);
        board.unmake();
      }
      if (isWin(result)) {
        ordering.updateHistories(state, i);
        return result + 1;
      }
      undecided |= result == UNKNOWN;
    }
    return undecided || stopped ? UNKNOWN : DISPROVED;
  }

  /**
   * An AND node: the defender is to move, has not lost yet, and must survive this many more moves.
   */
  private int defend(int ply, int moves, int width) {
    countNode();
    if (draws.isDrawn(board)) {
      return DISPROVED;
    }
    PlyState state = stack[ply];
    if (moves == 1) {
      // So near the end, a search is quicker than a probe of the table.
      return hasLastCheck(state) || killerSurvives(ply)
          ? DISPROVED
          : tryDefences(ply, moves, width, Moves.NONE);
    }
    long key = DrawRules.key(board, moves);
    long entry = table.probe(key);
    if (ProofEntry.cutsOff(entry, moves, width)) {
      return ProofEntry.result(entry, moves);
    }
    if (hasLastCheck(state)) {
      return DISPROVED;
    }
    int result = tryDefences(ply, moves, width, ProofEntry.move(entry));
    if (isWin(result) || !stopped) {
      table.store(key, moves, width, result, isWin(result) ? Moves.NONE : state.bestMove);
    }
    return result;
  }

  /** Prepares the ply, and tells whether the defender can give the check that wins. */
  private boolean hasLastCheck(PlyState state) {
    state.generator.prepare();
    state.checks.prepare();
    return board.checksLeft(board.sideToMove()) == 1 && state.checks.all(state.moves, 0) > 0;
  }

  /** The reply that held last time mostly does again, which saves listing the moves. */
  private boolean killerSurvives(int ply) {
    PlyState state = stack[ply];
    if (state.killer == Moves.NONE || !state.generator.isLegal(state.killer)) {
      return false;
    }
    board.make(state.killer);
    int result = attack(ply + 1, 1, Width.FULL);
    board.unmake();
    return result == DISPROVED;
  }

  private int tryDefences(int ply, int moves, int width, int ttMove) {
    PlyState state = stack[ply];
    state.listAll();
    if (state.count == 0) {
      // A checkmate would have been seen a move earlier, so this is stalemate.
      return DISPROVED;
    }
    ordering.scoreDefences(state, ttMove);
    int longest = WON;
    for (int i = 0; i < state.count; i++) {
      board.make(state.pick(i));
      int result = attack(ply + 1, moves, width);
      board.unmake();
      if (!isWin(result)) {
        ordering.updateHistories(state, i);
        return result;
      }
      longest = Math.max(longest, result);
    }
    return longest;
  }

  private boolean winsAtOnce(int ply) {
    PlyState state = stack[ply];
    state.listChecks();
    for (int i = 0; i < state.count; i++) {
      if (board.checksLeft(board.sideToMove()) == 1 || mates(state.moves[i], stack[ply + 1])) {
        state.bestMove = state.moves[i];
        return true;
      }
    }
    return false;
  }

  private boolean mates(int check, PlyState next) {
    board.make(check);
    next.generator.prepare();
    next.listAll();
    board.unmake();
    return next.count == 0;
  }

  private void begin(long limit) {
    nodeLimit = limit;
    stopped = budget.isUsedUp();
  }

  private int end(int result) {
    reportNodes();
    return result;
  }

  private void countNode() {
    if (++unreportedNodes == NODES_BETWEEN_POLLS) {
      reportNodes();
    }
  }

  private void reportNodes() {
    budget.spend(unreportedNodes);
    unreportedNodes = 0;
    stopped = budget.isUsedUp() || budget.nodes() >= nodeLimit;
  }
}

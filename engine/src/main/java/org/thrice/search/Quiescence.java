package org.thrice.search;

import org.thrice.board.Board;
import org.thrice.board.Moves;

/** Quiescence search: plays out captures and checks, so that only calm positions are evaluated. */
final class Quiescence {
  /**
   * One position at the horizon gets about this many nodes at most. Games need a handful, but on a
   * crowded board the orders of captures are endless.
   */
  private static final int NODE_ALLOWANCE = 200;

  private final ThreadData thread;
  private final Board board;
  private final Parameters parameters;
  private int horizonPly;
  private long lastNode;

  Quiescence(ThreadData thread) {
    this.thread = thread;
    board = thread.board;
    parameters = thread.parameters;
  }

  /** Searches a position at the horizon. */
  int search(int ply, int alpha, int beta) {
    begin(ply);
    return visit(ply, alpha, beta);
  }

  /** Searches a node that has been entered and evaluated, as if it lay at the horizon. */
  int searchEvaluated(Node node) {
    begin(node.ply);
    return expand(node);
  }

  private void begin(int ply) {
    horizonPly = ply;
    lastNode = thread.counter.nodes() + NODE_ALLOWANCE;
  }

  private boolean isExhausted() {
    return thread.counter.nodes() > lastNode;
  }

  private int visit(int ply, int alpha, int beta) {
    Node node = thread.nodes[ply];
    int decided = thread.enter(node);
    if (decided != Scores.NONE) {
      return decided;
    }
    node.setWindow(alpha, beta, 0, false);
    if (thread.isTtCutoff(node, 0)) {
      return node.ttScore();
    }
    thread.evaluate(node);
    if (isExhausted()) {
      return node.inCheck ? thread.guess() : node.staticEval;
    }
    return expand(node);
  }

  private int expand(Node node) {
    int alpha = node.alpha;
    node.startMoves();
    if (node.inCheck) {
      searchEvasions(node);
    } else {
      // Stand pat: the side to move need not capture or check.
      node.bestScore = node.estimate();
      if (node.bestScore < node.beta) {
        node.alpha = Math.max(alpha, node.bestScore);
        searchForcingMoves(node);
      } else if (!Scores.isDecisive(node.beta)) {
        // An evaluation is only a guess, so the bound that is passed up and stored is a modest one.
        node.bestScore = (node.bestScore + node.beta) / 2;
      }
    }
    if (!thread.counter.isSpent() && !isExhausted()) {
      int bound = node.bestScore >= node.beta ? Bound.LOWER : Bound.UPPER;
      thread.storeTt(node, node.bestMove, node.bestScore, 0, bound);
    }
    return node.bestScore;
  }

  private void searchForcingMoves(Node node) {
    MovePicker picker = thread.pickers[node.ply];
    // The counters bound a series of checks. Where there are none, one ply of checks must do.
    picker.startForcing(
        node.ply - horizonPly
            < (board.rules().countsChecks() ? parameters.quiescenceCheckPlies : 1));
    for (int move = picker.next(); move != Moves.NONE; move = picker.next()) {
      if (!isFutile(node, move) && finishes(node, move, searchMove(node, move))) {
        return;
      }
    }
  }

  /**
   * Delta pruning: a capture that can't bring the score near alpha even if it costs nothing is not
   * tried.
   */
  private boolean isFutile(Node node, int move) {
    int hope =
        node.staticEval
            + parameters.quiescenceFutility
            + parameters.quiescenceGainFactor * See.gain(board, move);
    if (hope > node.alpha || node.checks.givesCheck(move)) {
      return false;
    }
    node.bestScore = Math.max(node.bestScore, hope);
    return true;
  }

  /** Tries every move until a few have survived; that is enough for an estimate. */
  private void searchEvasions(Node node) {
    MovePicker picker = thread.pickers[node.ply];
    picker.startAll();
    int survivors = 0;
    for (int move = picker.next(); move != Moves.NONE; move = picker.next()) {
      if (survivors >= parameters.quiescenceEvasions && !picker.wasGood()) {
        return;
      }
      int score = searchMove(node, move);
      if (finishes(node, move, score)) {
        return;
      }
      survivors += Scores.isLoss(score) ? 0 : 1;
    }
    if (node.bestScore == -Scores.INFINITE) {
      node.bestScore = Scores.lossAt(node.ply);
    }
  }

  private int searchMove(Node node, int move) {
    thread.make(node, move, node.checks.givesCheck(move), Histories.NOT_QUIET);
    int score = -visit(node.ply + 1, -node.beta, -node.alpha);
    board.unmake();
    return score;
  }

  /** Takes in a move's score, and tells whether the node is finished. */
  private boolean finishes(Node node, int move, int score) {
    node.bestScore = Math.max(node.bestScore, score);
    if (score > node.alpha) {
      node.alpha = score;
      node.bestMove = move;
      if (node.pvNode) {
        node.updatePv(move, thread.nodes[node.ply + 1]);
      }
    }
    return score >= node.beta
        || thread.counter.isSpent()
        || (isExhausted() && !Scores.isLoss(node.bestScore));
  }
}

package org.thrice.search;

import org.thrice.board.Board;
import org.thrice.board.Moves;

/** Plays out captures and checks at the horizon, so that only calm positions are evaluated. */
final class Quiescence {
  private final ThreadData thread;
  private final Board board;
  private final Parameters parameters;

  Quiescence(ThreadData thread) {
    this.thread = thread;
    board = thread.board;
    parameters = thread.parameters;
  }

  /** Searches a position that lies {@code beyond} plies past the horizon. */
  int search(int ply, int alpha, int beta, int beyond) {
    Node node = thread.nodes[ply];
    int decided = thread.enter(node);
    if (decided != Scores.NONE) {
      return decided;
    }
    node.ask(alpha, beta, 0, false);
    if (thread.isTtCutoff(node, 0)) {
      return node.ttScore();
    }
    thread.assess(node);
    return searchAssessed(node, beyond);
  }

  /** Goes on with a node that has been entered and assessed. */
  int searchAssessed(Node node, int beyond) {
    int alpha = node.alpha;
    node.startMoves();
    if (node.inCheck) {
      searchEvasions(node, beyond);
    } else {
      node.bestScore = node.estimate();
      if (node.bestScore < node.beta) {
        node.alpha = Math.max(alpha, node.bestScore);
        searchForcingMoves(node, beyond);
      } else if (!Scores.isDecisive(node.beta)) {
        // An evaluation is only a guess, so the bound that is passed up and stored is a modest one.
        node.bestScore = (node.bestScore + node.beta) / 2;
      }
    }
    if (!thread.counter.isSpent()) {
      int bound = node.bestScore >= node.beta ? Bound.LOWER : Bound.UPPER;
      thread.storeTt(node, node.bestMove, node.bestScore, 0, bound);
    }
    return node.bestScore;
  }

  private void searchForcingMoves(Node node, int beyond) {
    MovePicker picker = thread.pickers[node.ply];
    // The counters bound a series of checks. Where there are none, one ply of checks must do.
    picker.startForcing(
        beyond < (board.rules().countsChecks() ? parameters.quiescenceCheckPlies : 1));
    for (int move = picker.next(); move != Moves.NONE; move = picker.next()) {
      if (!isFutile(node, move) && finishes(node, move, searchMove(node, move, beyond))) {
        return;
      }
    }
  }

  /** A capture that can't bring the score near alpha even if it costs nothing is not tried. */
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
  private void searchEvasions(Node node, int beyond) {
    MovePicker picker = thread.pickers[node.ply];
    picker.startAll();
    int survivors = 0;
    for (int move = picker.next(); move != Moves.NONE; move = picker.next()) {
      if (survivors >= parameters.quiescenceParries && !picker.wasGood()) {
        return;
      }
      int score = searchMove(node, move, beyond);
      if (finishes(node, move, score)) {
        return;
      }
      survivors += Scores.isLoss(score) ? 0 : 1;
    }
    if (node.bestScore == -Scores.INFINITE) {
      node.bestScore = Scores.lossAt(node.ply);
    }
  }

  private int searchMove(Node node, int move, int beyond) {
    thread.make(node, move, node.checks.givesCheck(move));
    int score = -search(node.ply + 1, -node.beta, -node.alpha, beyond + 1);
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
    return score >= node.beta || thread.counter.isSpent();
  }
}

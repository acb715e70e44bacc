package org.thrice.search;

import org.thrice.board.Board;
import org.thrice.board.Moves;

/** Plays out captures and checks at the horizon, so that only calm positions are evaluated. */
final class Quiescence {
  private final Workspace space;
  private final Board board;
  private final Parameters parameters;

  Quiescence(Workspace space) {
    this.space = space;
    board = space.board;
    parameters = space.parameters;
  }

  /** Searches a position that lies {@code beyond} plies past the horizon. */
  int search(int ply, int alpha, int beta, int beyond) {
    Node node = space.nodes[ply];
    int decided = space.enter(node);
    if (decided != Scores.NONE) {
      return decided;
    }
    node.ask(alpha, beta, 0, false);
    if (space.tableDecides(node, 0)) {
      return node.tableScore();
    }
    space.assess(node);
    return searchAssessed(node, beyond);
  }

  /** Goes on with a node that has been entered and assessed. */
  int searchAssessed(Node node, int beyond) {
    int alpha = node.alpha;
    node.startMoves();
    if (node.inCheck) {
      searchParries(node, beyond);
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
    if (!space.budget.isSpent()) {
      int bound = node.bestScore >= node.beta ? Bound.LOWER : Bound.UPPER;
      space.remember(node, node.bestMove, node.bestScore, 0, bound);
    }
    return node.bestScore;
  }

  private void searchForcingMoves(Node node, int beyond) {
    MovePicker picker = space.pickers[node.ply];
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
        node.evaluation
            + parameters.quiescenceFutility
            + parameters.quiescenceGainFactor * Exchange.gain(board, move);
    if (hope > node.alpha || node.checks.givesCheck(move)) {
      return false;
    }
    node.bestScore = Math.max(node.bestScore, hope);
    return true;
  }

  /** Tries every move until a few have survived; that is enough for an estimate. */
  private void searchParries(Node node, int beyond) {
    MovePicker picker = space.pickers[node.ply];
    picker.startAll();
    int survivors = 0;
    for (int move = picker.next(); move != Moves.NONE; move = picker.next()) {
      if (survivors >= parameters.quiescenceParries && !picker.wasSound()) {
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
    space.make(node, move, node.checks.givesCheck(move));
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
      if (node.principal) {
        node.extendVariation(move, space.nodes[node.ply + 1]);
      }
    }
    return score >= node.beta || space.budget.isSpent();
  }
}

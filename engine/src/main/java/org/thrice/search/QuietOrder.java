package org.thrice.search;

import org.thrice.board.Bitboards;
import org.thrice.board.Board;
import org.thrice.board.CheckThreats;
import org.thrice.board.Moves;
import org.thrice.board.Piece;

/** Ranks one node's quiet moves, by the {@link Histories} and the {@link Policy} together. */
final class QuietOrder {
  private final ThreadData thread;
  private final Board board;
  private final Node node;
  private final CheckThreats threats = new CheckThreats();

  /** What the policy adds to the merit of a move that is neither promising nor poor. */
  private int par;

  QuietOrder(ThreadData thread, Board board, Node node) {
    this.thread = thread;
    this.board = board;
    this.node = node;
  }

  /** Turns moves into {@link RankedMove}s. */
  void rank(int[] moves, int count) {
    if (node.inCheck) {
      rankByRules(moves, count);
    } else if (count > 0) {
      rankByPolicy(moves, count);
    }
  }

  /** Returns the merit of one of the moves above par, which pruning and LMR go by. */
  int statScore(int ranked) {
    return RankedMove.merit(ranked) - par;
  }

  private void rankByPolicy(int[] moves, int count) {
    int weight = thread.parameters.policyWeight;
    int total = 0;
    // A loop of its own lets the processor wait for many of these entries at once.
    int[] histories = thread.scratch;
    for (int i = 0; i < count; i++) {
      histories[i] = thread.histories.ofQuiet(node, moves[i]);
    }
    thread.policy.prepare();
    for (int i = 0; i < count; i++) {
      int logit = thread.policy.of(moves[i]);
      total += logit;
      moves[i] = RankedMove.of(moves[i], histories[i] + logit * weight);
    }
    par = (total / count + thread.parameters.policyPar) * weight;
  }

  /** The policy knows no evasions. Those that save a piece or threaten a check come first. */
  private void rankByRules(int[] moves, int count) {
    Parameters parameters = thread.parameters;
    node.checks.findThreats(threats);
    for (int i = 0; i < count; i++) {
      int from = Moves.from(moves[i]);
      int to = Moves.to(moves[i]);
      int type = Piece.type(board.pieceAt(from));
      int safety =
          parameters.escapeMerit * Bitboards.bitAt(node.attacked, from)
              - parameters.exposureDemerit * Bitboards.bitAt(node.attacked, to);
      int threat =
          parameters.checkThreatMerit * Bitboards.bitAt(threats.of(type) & ~node.attacked, to);
      int history = thread.histories.ofQuiet(node, moves[i]);
      moves[i] = RankedMove.of(moves[i], history + threat + (type == Piece.PAWN ? 0 : safety));
    }
    par = 0;
  }
}

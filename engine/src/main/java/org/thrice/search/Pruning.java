package org.thrice.search;

import static org.thrice.board.Bitboards.bit;

import org.thrice.board.Board;
import org.thrice.board.Color;
import org.thrice.board.Moves;
import org.thrice.board.Piece;

/** The rules of thumb that say which nodes and moves deserve no search. */
final class Pruning {
  private static final int HUNDREDTHS = 100;

  /** A history's weight in a margin is in these fractions. */
  private static final int WEIGHT_UNIT = 1024;

  private final ThreadData thread;
  private final Board board;
  private final Parameters parameters;
  private final Reductions reductions;

  Pruning(ThreadData thread, Reductions reductions) {
    this.thread = thread;
    this.reductions = reductions;
    board = thread.board;
    parameters = thread.parameters;
  }

  /** Returns the depth that a TT cutoff needs. A fail high where none is expected needs more. */
  int ttCutoffDepth(Node node) {
    boolean surprise = !node.cutNode && node.ttScore() >= node.beta;
    return node.depth + (surprise ? parameters.ttSurpriseDepth : 0);
  }

  /** Reverse futility pruning (RFP): far above beta, a position won't fall below it so soon. */
  boolean failsHighByReverseFutility(Node node) {
    int margin =
        (parameters.reverseFutilityMargin + danger()) * node.depth
            - (node.improving ? parameters.reverseFutilityImproving : 0)
            + (node.ttPv ? parameters.reverseFutilityTtPv : 0);
    return node.depth <= parameters.reverseFutilityDepth && node.estimate() - margin >= node.beta;
  }

  /** A lead is less safe the fewer checks the opponent needs. */
  private int danger() {
    return switch (board.checksLeft(Color.opposite(board.sideToMove()))) {
      case 1 -> parameters.reverseFutilityLastCheck;
      case 2 -> parameters.reverseFutilitySecondCheck;
      default -> 0;
    };
  }

  /** Razoring: far below alpha, only a capture or a check could help. */
  boolean mayRazor(Node node) {
    return node.depth <= parameters.razorDepth
        && node.estimate() + parameters.razorMargin * node.depth <= node.alpha;
  }

  /**
   * A null move needs a lead that is worth a tempo. It proves nothing with pawns alone, where
   * having to move may be the whole problem.
   */
  boolean mayTryNullMove(Node node) {
    long pieces = board.ofColor(board.sideToMove()) & ~board.ofType(Piece.PAWN);
    int lead = parameters.nullMoveMargin - parameters.nullMoveMarginPerPly * node.depth;
    return node.depth >= parameters.nullMoveDepth
        && node.estimate() >= node.beta
        && node.staticEval >= node.beta + lead
        && thread.nodes[node.ply - 1].playedContext != Histories.NO_CONTEXT
        && Long.bitCount(pieces) > 1;
  }

  /** Late move pruning (LMP) and futility pruning: tells whether to skip the other quiet moves. */
  boolean areQuietsHopeless(Node node) {
    int patience =
        parameters.lateMoveBase + parameters.lateMoveGrowth * node.depth * node.depth / HUNDREDTHS;
    return node.moveCount >= (node.improving ? patience : patience / 2)
        || isFutile(node, reductions.lmrDepth(node), 0);
  }

  /**
   * History, futility and SEE pruning: skips a quiet move that has a bad record or hangs a piece.
   */
  boolean isPoorQuiet(Node node, int move, int history) {
    int depth = reductions.lmrDepth(node);
    if (history < -parameters.historyPruningMargin * node.depth
        || (node.depth <= parameters.futilityHistoryDepth
            && isFutile(node, depth, history * parameters.futilityHistoryWeight / WEIGHT_UNIT))) {
      return true;
    }
    // Only an attack on one of its two squares can reach the piece where it lands.
    return (node.attacked & (bit(Moves.from(move)) | bit(Moves.to(move)))) != 0
        && !See.isAtLeast(board, move, -parameters.quietSeeMargin * depth * depth);
  }

  /**
   * Skips a capture that stays far below alpha even if it costs nothing, and by SEE pruning a
   * sacrifice that costs more than the depth and its check can justify.
   */
  boolean isPoorForcing(Node node, int move, boolean check, boolean good) {
    if (!check && isFutileCapture(node, move)) {
      return true;
    }
    int allowance = parameters.noisySeeMargin * node.depth + (check ? thread.checkPrice() : 0);
    return !good && !See.isAtLeast(board, move, -allowance);
  }

  private boolean isFutileCapture(Node node, int move) {
    int margin = parameters.captureFutilityBase + parameters.captureFutilityMargin * node.depth;
    return !node.inCheck
        && node.depth <= parameters.captureFutilityDepth
        && node.staticEval + margin + parameters.quiescenceGainFactor * See.gain(board, move)
            <= node.alpha;
  }

  /** Tells whether a quiet move that promises this much more than most stays below alpha. */
  private boolean isFutile(Node node, int depth, int promise) {
    int margin = parameters.futilityBase + parameters.futilityMargin * depth + promise;
    return !node.inCheck
        && depth <= parameters.futilityDepth
        && node.staticEval + margin <= node.alpha;
  }
}

package org.thrice.search;

import static org.thrice.board.Bitboards.bit;

import org.thrice.board.Board;
import org.thrice.board.Moves;
import org.thrice.board.Piece;

/** The rules of thumb that say which nodes and moves deserve less search, or none. */
final class Pruning {
  /** Reductions are summed in these fractions of a ply. */
  private static final int PLY = 1024;

  private static final int TABLE_SIZE = 64;
  private static final int HUNDREDTHS = 100;

  private final ThreadData thread;
  private final Board board;
  private final Parameters parameters;
  private final int[] baseReductions = new int[TABLE_SIZE * TABLE_SIZE];

  Pruning(ThreadData thread) {
    this.thread = thread;
    board = thread.board;
    parameters = thread.parameters;
    for (int depth = 1; depth < TABLE_SIZE; depth++) {
      for (int count = 1; count < TABLE_SIZE; count++) {
        double growth = StrictMath.log(depth) * StrictMath.log(count);
        baseReductions[depth * TABLE_SIZE + count] =
            parameters.reductionBase + (int) (parameters.reductionGrowth * growth);
      }
    }
  }

  /** Reverse futility pruning (RFP): far above beta, a position won't fall below it so soon. */
  boolean failsHighByReverseFutility(Node node) {
    int margin =
        parameters.reverseFutilityMargin * node.depth
            - (node.improving ? parameters.reverseFutilityImproving : 0);
    return node.depth <= parameters.reverseFutilityDepth && node.estimate() - margin >= node.beta;
  }

  /** Razoring: far below alpha, only a capture or a check could help. */
  boolean mayRazor(Node node) {
    return node.depth <= parameters.razorDepth
        && node.estimate() + parameters.razorMargin * node.depth <= node.alpha;
  }

  /** A null move proves nothing with pawns alone, where having to move may be the whole problem. */
  boolean mayTryNullMove(Node node) {
    long pieces = board.ofColor(board.sideToMove()) & ~board.ofType(Piece.PAWN);
    return node.depth >= parameters.nullMoveDepth
        && node.estimate() >= node.beta
        && thread.nodes[node.ply - 1].playedContext != Histories.NO_CONTEXT
        && Long.bitCount(pieces) > 1;
  }

  int nullMoveDepth(Node node) {
    int surplus = (node.estimate() - node.beta) / parameters.nullMoveSurplus;
    return node.depth
        - (parameters.nullMoveReduction + parameters.nullMoveDepthShare * node.depth) / PLY
        - Math.min(surplus, parameters.nullMoveSurplusLimit);
  }

  /** Internal iterative reductions (IIR): with no TT move, a shallower search finds one cheaply. */
  boolean needsIir(Node node) {
    return node.depth >= parameters.iirDepth
        && node.ttMove == Moves.NONE
        && (node.pvNode || node.cutNode);
  }

  /** Late move pruning (LMP) and futility pruning: tells whether to skip the other quiet moves. */
  boolean areQuietsHopeless(Node node) {
    int patience =
        parameters.lateMoveBase + parameters.lateMoveGrowth * node.depth * node.depth / HUNDREDTHS;
    if (node.moveCount >= (node.improving ? patience : patience / 2)) {
      return true;
    }
    int depth = reducedDepth(node);
    return !node.inCheck
        && depth <= parameters.futilityDepth
        && node.staticEval + parameters.futilityBase + parameters.futilityMargin * depth
            <= node.alpha;
  }

  /** History and SEE pruning: skips a quiet move with a bad record, or one that hangs a piece. */
  boolean isPoorQuiet(Node node, int move, int history) {
    if (history < -parameters.historyPruningMargin * node.depth) {
      return true;
    }
    // Only an attack on one of its two squares can reach the piece where it lands.
    if ((node.attacked & (bit(Moves.from(move)) | bit(Moves.to(move)))) == 0) {
      return false;
    }
    int depth = reducedDepth(node);
    return !See.isAtLeast(board, move, -parameters.quietSeeMargin * depth * depth);
  }

  /** SEE pruning: skips a sacrifice that costs more than the depth and its check can justify. */
  boolean isPoorSacrifice(Node node, int move, boolean check) {
    int allowance = parameters.noisySeeMargin * node.depth + (check ? thread.checkPrice() : 0);
    return !See.isAtLeast(board, move, -allowance);
  }

  /** Late move reductions (LMR): returns by how many plies a move is searched less at first. */
  int lmr(Node node, boolean noisy, boolean check, int history) {
    int reduction = baseReduction(node) - history * PLY / parameters.historyPerPly;
    reduction -= noisy ? parameters.noisyRelief : 0;
    reduction -= check ? parameters.checkRelief : 0;
    reduction -= node.ttPv ? parameters.ttPvRelief : 0;
    reduction -= node.inCheck || node.threatened ? parameters.threatRelief : 0;
    reduction += node.cutNode ? parameters.cutNodeReduction : 0;
    reduction += node.improving ? 0 : parameters.notImprovingReduction;
    return Math.max(0, reduction / PLY);
  }

  private int reducedDepth(Node node) {
    return Math.max(0, node.depth - baseReduction(node) / PLY);
  }

  private int baseReduction(Node node) {
    int depth = Math.min(node.depth, TABLE_SIZE - 1);
    return baseReductions[depth * TABLE_SIZE + Math.min(node.moveCount + 1, TABLE_SIZE - 1)];
  }
}

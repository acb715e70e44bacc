package org.thrice.search;

import org.thrice.board.Moves;

/** The rules of thumb that say which nodes and moves deserve a shallower search. */
final class Reductions {
  /** Reductions are summed in these fractions of a ply. */
  private static final int PLY = 1024;

  private static final int TABLE_SIZE = 64;

  private final Parameters parameters;
  private final int[] baseReductions = new int[TABLE_SIZE * TABLE_SIZE];

  Reductions(Parameters parameters) {
    this.parameters = parameters;
    for (int depth = 1; depth < TABLE_SIZE; depth++) {
      for (int count = 1; count < TABLE_SIZE; count++) {
        double growth = StrictMath.log(depth) * StrictMath.log(count);
        baseReductions[depth * TABLE_SIZE + count] =
            parameters.reductionBase + (int) (parameters.reductionGrowth * growth);
      }
    }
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

  /** Once a move has raised alpha, it is likely the best, and the others get a ply less. */
  boolean reducesAfterAlphaRaise(Node node) {
    return node.ply > 0
        && node.depth >= parameters.alphaRaiseDepth
        && !Scores.isDecisive(node.alpha);
  }

  /** Late move reductions (LMR): returns by how many plies a move is searched less at first. */
  int lmr(Node node, boolean noisy, boolean check, int history) {
    int reduction = baseReduction(node) - history * PLY / parameters.historyPerPly;
    reduction -= noisy ? parameters.noisyRelief : 0;
    reduction -= check ? parameters.checkRelief : 0;
    reduction -= node.ttPv ? parameters.ttPvRelief : 0;
    reduction += node.ttPv && failedLowBefore(node) ? parameters.ttPvFailLowReduction : 0;
    reduction -= node.inCheck || node.threatened ? parameters.threatRelief : 0;
    reduction += node.cutNode ? parameters.cutNodeReduction : 0;
    reduction += node.improving ? 0 : parameters.notImprovingReduction;
    return Math.max(0, reduction / PLY);
  }

  /** Returns the depth that LMR leaves to the node's next move, if that is an ordinary one. */
  int lmrDepth(Node node) {
    return Math.max(0, node.depth - baseReduction(node) / PLY);
  }

  private static boolean failedLowBefore(Node node) {
    return TtEntry.bound(node.ttEntry) != Bound.NONE && node.ttScore() <= node.alpha;
  }

  private int baseReduction(Node node) {
    int depth = Math.min(node.depth, TABLE_SIZE - 1);
    return baseReductions[depth * TABLE_SIZE + Math.min(node.moveCount + 1, TABLE_SIZE - 1)];
  }
}

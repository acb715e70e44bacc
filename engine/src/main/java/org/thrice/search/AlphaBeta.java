package org.thrice.search;

import org.thrice.board.Board;
import org.thrice.board.Moves;

/**
 * The principal variation search (PVS). Start reading at {@link #search}: a node is a few named
 * steps, and a step that doesn't settle the node returns {@link Scores#NONE}. The last step is the
 * {@link MoveLoop}.
 */
final class AlphaBeta {
  private static final int SIXTEENTHS = 16;

  /**
   * Extensions end at this many times the root's depth, or a line might never reach the horizon.
   */
  private static final int MAX_STRETCH = 2;

  private final ThreadData thread;
  private final Board board;
  private final Parameters parameters;
  private final Reductions reductions;
  private final Pruning pruning;
  private final Quiescence quiescence;
  private final MoveLoop moveLoop;
  private final RootMoves rootMoves;

  AlphaBeta(ThreadData thread, RootMoves rootMoves) {
    this.thread = thread;
    this.rootMoves = rootMoves;
    board = thread.board;
    parameters = thread.parameters;
    reductions = new Reductions(parameters);
    pruning = new Pruning(thread, reductions);
    quiescence = new Quiescence(thread);
    moveLoop = new MoveLoop(this, thread, pruning, reductions, rootMoves);
  }

  /** Searches the open root moves. The root is never cut short: it has to name a move. */
  int searchRoot(int alpha, int beta, int depth) {
    Node root = thread.nodes[0];
    root.setWindow(alpha, beta, depth, false);
    root.ttEntry = thread.tt.probe(board.key());
    root.arrive(board.inCheck());
    thread.evaluate(root);
    root.threatened = thread.isThreatened();
    root.ttMove = rootMoves.firstToTry(root.ttMove);
    root.improving = !root.inCheck;
    root.extension = 0;
    return moveLoop.search(root);
  }

  int search(int ply, int alpha, int beta, int depth, boolean cutNode) {
    if (thread.counter.isSpent()) {
      // The score will be thrown away, so no re-search on the way back up need go down again.
      return Scores.DRAW;
    }
    if (depth <= 0) {
      return quiescence.search(ply, alpha, beta);
    }
    Node node = thread.nodes[ply];
    node.setWindow(alpha, beta, depth, cutNode);
    int score = thread.enter(node);
    if (score == Scores.NONE) {
      score = findEarlyCutoff(node);
    }
    if (score == Scores.NONE) {
      prepare(node);
      score = prune(node);
    }
    if (score == Scores.NONE) {
      score = singularSearch(node);
    }
    return score == Scores.NONE ? moveLoop.search(node) : score;
  }

  /** Mate distance pruning and the TT cutoff: earlier work may already answer the question. */
  private int findEarlyCutoff(Node node) {
    if (Scores.lossAt(node.ply) >= node.beta) {
      return Scores.lossAt(node.ply);
    }
    if (Scores.winAt(node.ply + 1) <= node.alpha) {
      return Scores.winAt(node.ply + 1);
    }
    if (!thread.isTtCutoff(node, pruning.ttCutoffDepth(node))) {
      return Scores.NONE;
    }
    thread.histories.learnFromTtCutoff(node);
    return node.ttScore();
  }

  /** Finds the static evaluation, and what follows from it for the node's depth. */
  private void prepare(Node node) {
    thread.evaluate(node);
    if (node.ttEntry == TtEntry.EMPTY && !node.inCheck) {
      // The node may be pruned with nothing stored, and the next iteration will come here again.
      thread.storeTt(node, Moves.NONE, Scores.DRAW, 0, Bound.NONE);
    }
    node.threatened = thread.isThreatened();
    thread.histories.learnFromEvaluation(node);
    int before = node.ply < 2 ? Scores.NONE : thread.nodes[node.ply - 2].staticEval;
    node.improving = !node.inCheck && (before == Scores.NONE || node.staticEval > before);
    node.doubleExtensions = thread.nodes[node.ply - 1].doubleExtensions;
    thread.nodes[node.ply + 1].killer = Moves.NONE;
    node.depth -= reductions.needsIir(node) ? 1 : 0;
  }

  /** Guesses the result from the evaluation, which means nothing while the king is in danger. */
  private int prune(Node node) {
    if (node.pvNode || node.inCheck || node.threatened || Scores.isDecisive(node.beta)) {
      return Scores.NONE;
    }
    if (pruning.failsHighByReverseFutility(node)) {
      return (node.estimate() + node.beta) / 2;
    }
    if (pruning.mayRazor(node)) {
      return razor(node);
    }
    return pruning.mayTryNullMove(node) ? nullMove(node) : Scores.NONE;
  }

  /** Razoring: if not even a capture or a check reaches alpha, no quiet move will. */
  private int razor(Node node) {
    int alpha = node.alpha;
    int score = quiescence.searchEvaluated(node);
    node.alpha = alpha;
    return score <= alpha ? score : Scores.NONE;
  }

  /** Null move pruning: if two moves in a row can't get the opponent below beta, one won't. */
  private int nullMove(Node node) {
    int depth = reductions.nullMoveDepth(node);
    thread.makeNull(node);
    int score = -search(node.ply + 1, -node.beta, -node.alpha, depth, !node.cutNode);
    board.unmakeNull();
    if (score < node.beta) {
      return Scores.NONE;
    }
    return Scores.isDecisive(score) ? node.beta : score;
  }

  /**
   * Searches all moves but the TT move, less deeply. If they are clearly worse, the line hangs on
   * one move, which gets a singular extension. If one of them beats beta as well, the node surely
   * fails high: that is multi-cut. In between, the TT move gets a negative extension.
   */
  private int singularSearch(Node node) {
    node.extension = 0;
    if (!mayBeSingular(node)) {
      return Scores.NONE;
    }
    int alpha = node.alpha;
    int beta = node.beta;
    int depth = node.depth;
    int bar = node.ttScore() - parameters.singularMargin * depth / SIXTEENTHS;
    node.setWindow(bar - 1, bar, depth / 2 - 1, node.cutNode);
    node.excluded = node.ttMove;
    int others = moveLoop.search(node);
    node.setWindow(alpha, beta, depth, node.cutNode);
    if (others < bar) {
      node.extension = singularExtension(node, bar - others);
      node.doubleExtensions += node.extension > 1 ? 1 : 0;
    } else if (others >= beta && !node.pvNode && !Scores.isDecisive(others)) {
      return others;
    } else if (node.cutNode || node.ttScore() >= beta) {
      node.extension = -1;
    }
    return Scores.NONE;
  }

  private boolean mayBeSingular(Node node) {
    return node.depth >= parameters.singularDepth
        && node.ply < MAX_STRETCH * thread.rootDepth
        && node.ttMove != Moves.NONE
        && (TtEntry.bound(node.ttEntry) & Bound.LOWER) != 0
        && TtEntry.depth(node.ttEntry) >= node.depth - parameters.singularDepthSlack
        && !Scores.isDecisive(node.ttScore());
  }

  /** The further the other moves fall short, the more plies the TT move gets: up to three. */
  private int singularExtension(Node node, int shortfall) {
    if (node.pvNode
        || shortfall <= parameters.doubleExtensionMargin
        || node.doubleExtensions >= parameters.doubleExtensionLimit) {
      return 1;
    }
    return shortfall > parameters.tripleExtensionMargin && !board.isNoisy(node.ttMove) ? 3 : 2;
  }
}

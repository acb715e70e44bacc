package org.thrice.search;

import org.thrice.board.Board;
import org.thrice.board.Moves;

/** The last step of a node of {@link AlphaBeta}: trying its moves, and keeping what they showed. */
final class MoveLoop {
  private final AlphaBeta alphaBeta;
  private final ThreadData thread;
  private final Board board;
  private final Parameters parameters;
  private final Pruning pruning;
  private final Reductions reductions;
  private final RootMoves rootMoves;

  MoveLoop(
      AlphaBeta alphaBeta,
      ThreadData thread,
      Pruning pruning,
      Reductions reductions,
      RootMoves rootMoves) {
    this.alphaBeta = alphaBeta;
    this.thread = thread;
    this.pruning = pruning;
    this.reductions = reductions;
    this.rootMoves = rootMoves;
    board = thread.board;
    parameters = thread.parameters;
  }

  int search(Node node) {
    int alpha = node.alpha;
    MovePicker picker = thread.pickers[node.ply];
    node.startMoves();
    picker.startAll();
    for (int move = picker.next(); move != Moves.NONE; move = nextMove(node, picker)) {
      if (move == node.excluded || (node.ply == 0 && !rootMoves.isOpen(move))) {
        continue;
      }
      long nodesBefore = thread.counter.nodes();
      int score = tryMove(node, picker, move);
      if (thread.counter.isSpent()) {
        return Scores.DRAW;
      }
      if (score == Scores.NONE) {
        continue;
      }
      if (node.ply == 0) {
        rootMoves.record(move, score, thread, thread.counter.nodes() - nodesBefore);
      }
      if (failsHigh(node, move, score)) {
        thread.histories.learnFromCutoff(node);
        break;
      }
    }
    return conclude(node, alpha);
  }

  /** Quiet moves are given up on before they are generated, which is most of their cost. */
  private int nextMove(Node node, MovePicker picker) {
    if (maySkipMoves(node) && pruning.areQuietsHopeless(node)) {
      picker.skipQuiets();
    }
    return picker.next();
  }

  /** Nothing is skipped until some move has held, so that a reported mate is a real one. */
  private static boolean maySkipMoves(Node node) {
    return node.ply > 0 && !Scores.isLoss(node.bestScore);
  }

  /** Returns a move's score, or none if it is not worth searching. */
  private int tryMove(Node node, MovePicker picker, int move) {
    boolean noisy = board.isNoisy(move);
    boolean check = node.checks.givesCheck(move);
    boolean quiet = !noisy && !check;
    int history = quiet ? picker.statScoreOfQuiet(move) : thread.histories.ofForcing(move, check);
    if (maySkipMoves(node)
        && (quiet
            ? !picker.wasGood() && pruning.isPoorQuiet(node, move, history)
            : pruning.isPoorForcing(node, move, check, picker.wasGood()))) {
      node.moveCount += quiet ? 1 : 0;
      return Scores.NONE;
    }
    int depth = node.depth - 1 + (move == node.ttMove ? node.extension : 0);
    int reduction = node.moveCount == 0 ? 0 : reductions.lmr(node, noisy, check, history);
    int quietIndex = quiet ? thread.histories.butterflyIndex(node, move) : Histories.NOT_QUIET;
    thread.make(node, move, check, quietIndex);
    int score = searchChild(node, depth, Math.min(reduction, Math.max(0, depth - 1)));
    board.unmake();
    // A move that allows the last check is as good as illegal, and doesn't make the next one late.
    node.moveCount += score == Scores.lossAt(node.ply + 2) ? 0 : 1;
    return score;
  }

  /** A later move must beat alpha in a reduced, zero-window search before it gets a full one. */
  private int searchChild(Node node, int fullDepth, int reduction) {
    int ply = node.ply + 1;
    int alpha = node.alpha;
    int depth = fullDepth;
    if (!node.pvNode || node.bestScore > -Scores.INFINITE) {
      boolean cutNode = reduction > 0 || !node.cutNode;
      int score = -alphaBeta.search(ply, -alpha - 1, -alpha, depth - reduction, cutNode);
      if (score > alpha && reduction > 0) {
        depth += researchAdjustment(node, score);
        if (depth > fullDepth - reduction) {
          score = -alphaBeta.search(ply, -alpha - 1, -alpha, depth, !node.cutNode);
        }
      }
      if (score <= alpha || !node.pvNode) {
        return score;
      }
    }
    return -alphaBeta.search(ply, -node.beta, -alpha, depth, false);
  }

  /** The re-search gains a ply if the move beat the best by far, and loses one if only just. */
  private int researchAdjustment(Node node, int score) {
    if (score > node.bestScore + parameters.deeperMargin) {
      return node.ply < thread.rootDepth ? 1 : 0;
    }
    return score < node.bestScore + parameters.shallowerMargin && node.ply > 0 ? -1 : 0;
  }

  /** Takes in a move's score, and tells whether it reaches beta. */
  private boolean failsHigh(Node node, int move, int score) {
    node.bestScore = Math.max(node.bestScore, score);
    if (score > node.alpha) {
      node.bestMove = move;
      if (node.pvNode) {
        node.updatePv(move, thread.nodes[node.ply + 1]);
      }
      if (score >= node.beta) {
        return true;
      }
      node.alpha = score;
      node.depth -= reductions.reducesAfterAlphaRaise(node) ? 1 : 0;
    }
    node.noteFailure(move);
    return false;
  }

  /** Stores the result, and lets the histories learn from it. */
  private int conclude(Node node, int alpha) {
    int score = node.bestScore;
    if (node.excluded != Moves.NONE || (node.ply == 0 && !rootMoves.areAllOpen())) {
      return score;
    }
    if (score == -Scores.INFINITE) {
      return node.inCheck ? Scores.lossAt(node.ply) : Scores.DRAW;
    }
    score = softened(node, score);
    int bound = Bound.of(score, alpha, node.beta);
    thread.storeTt(node, node.bestMove, score, node.depth, bound);
    if (bound == Bound.UPPER && node.cutNode) {
      thread.histories.learnFromFailLow(node);
    }
    if (!node.inCheck
        && !Scores.isDecisive(score)
        && (node.bestMove == Moves.NONE || !board.isNoisy(node.bestMove))
        && Bound.decides(bound, score, node.staticEval)) {
      thread.correctionHistory.learn(node, score - node.staticEval);
    }
    return score;
  }

  /** The shallower a search that fails high, the less its margin over beta is trusted. */
  private static int softened(Node node, int score) {
    if (score < node.beta
        || node.ply == 0
        || Scores.isDecisive(score)
        || Scores.isDecisive(node.beta)) {
      return score;
    }
    return (score * node.depth + node.beta) / (node.depth + 1);
  }
}

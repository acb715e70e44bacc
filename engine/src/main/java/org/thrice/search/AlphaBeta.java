package org.thrice.search;

import org.thrice.board.Board;
import org.thrice.board.Moves;

/**
 * The principal variation search. Start reading at {@link #search}: a node is a few named steps,
 * and a step that doesn't settle the node returns {@link Scores#NONE}.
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
  private final Pruning pruning;
  private final Quiescence quiescence;
  private final RootMoves rootMoves;
  private int rootDepth;

  AlphaBeta(ThreadData thread, RootMoves rootMoves) {
    this.thread = thread;
    this.rootMoves = rootMoves;
    board = thread.board;
    parameters = thread.parameters;
    pruning = new Pruning(thread);
    quiescence = new Quiescence(thread);
  }

  /** Searches the open root moves. The root is never cut short: it has to name a move. */
  int searchRoot(int alpha, int beta, int depth) {
    rootDepth = depth;
    Node root = thread.nodes[0];
    root.ask(alpha, beta, depth, false);
    root.ttEntry = thread.tt.probe(board.key());
    root.arrive(board.inCheck());
    thread.assess(root);
    root.threatened = thread.isThreatened();
    root.ttMove = rootMoves.favourite(root.ttMove);
    root.improving = !root.inCheck;
    root.ttMoveExtension = 0;
    return searchMoves(root);
  }

  private int search(int ply, int alpha, int beta, int depth, boolean cutNode) {
    if (depth <= 0) {
      return quiescence.search(ply, alpha, beta, 0);
    }
    Node node = thread.nodes[ply];
    node.ask(alpha, beta, depth, cutNode);
    int score = thread.enter(node);
    if (score == Scores.NONE) {
      score = findEarlyCutoff(node);
    }
    if (score == Scores.NONE) {
      assess(node);
      score = prune(node);
    }
    if (score == Scores.NONE) {
      score = singularSearch(node);
    }
    return score == Scores.NONE ? searchMoves(node) : score;
  }

  /** Earlier work may answer the question: a shorter mate elsewhere, or this position's entry. */
  private int findEarlyCutoff(Node node) {
    if (Scores.lossAt(node.ply) >= node.beta) {
      return Scores.lossAt(node.ply);
    }
    if (Scores.winAt(node.ply + 1) <= node.alpha) {
      return Scores.winAt(node.ply + 1);
    }
    return thread.isTtCutoff(node, node.depth) ? node.ttScore() : Scores.NONE;
  }

  private void assess(Node node) {
    thread.assess(node);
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
    if (pruning.needsIir(node)) {
      node.depth--;
    }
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

  private int razor(Node node) {
    int alpha = node.alpha;
    int score = quiescence.searchAssessed(node, 0);
    node.alpha = alpha;
    return score <= alpha ? score : Scores.NONE;
  }

  /** Null move: if the opponent can't get below beta with two moves in a row, one won't do. */
  private int nullMove(Node node) {
    int depth = pruning.nullMoveDepth(node);
    node.playedContext = Histories.NO_CONTEXT;
    node.playedQuietIndex = Histories.NOT_QUIET;
    thread.counter.countNode();
    board.makeNull();
    int score = -search(node.ply + 1, -node.beta, -node.alpha, depth, !node.cutNode);
    board.unmakeNull();
    if (score < node.beta) {
      return Scores.NONE;
    }
    return Scores.isDecisive(score) ? node.beta : score;
  }

  /**
   * Searches all moves but the table's, less deeply. If they are clearly worse, the line hangs on
   * one move, which is extended. If one of them beats beta as well, the node surely fails high.
   */
  private int singularSearch(Node node) {
    node.ttMoveExtension = 0;
    if (!mayBeSingular(node)) {
      return Scores.NONE;
    }
    int alpha = node.alpha;
    int beta = node.beta;
    int depth = node.depth;
    int bar = node.ttScore() - parameters.singularMargin * depth / SIXTEENTHS;
    node.ask(bar - 1, bar, (depth - 1) / 2, node.cutNode);
    node.excluded = node.ttMove;
    int others = searchMoves(node);
    node.ask(alpha, beta, depth, node.cutNode);
    if (others < bar) {
      boolean twice =
          !node.pvNode
              && others < bar - parameters.doubleExtensionMargin
              && node.doubleExtensions < parameters.doubleExtensionLimit;
      node.doubleExtensions += twice ? 1 : 0;
      node.ttMoveExtension = twice ? 2 : 1;
    } else if (others >= beta && !node.pvNode && !Scores.isDecisive(others)) {
      return others;
    } else if (node.cutNode || node.ttScore() >= beta) {
      node.ttMoveExtension = -1;
    }
    return Scores.NONE;
  }

  private boolean mayBeSingular(Node node) {
    return node.depth >= parameters.singularDepth
        && node.ply < MAX_STRETCH * rootDepth
        && node.ttMove != Moves.NONE
        && (TtEntry.bound(node.ttEntry) & Bound.LOWER) != 0
        && TtEntry.depth(node.ttEntry) >= node.depth - parameters.singularDepthSlack
        && !Scores.isDecisive(node.ttScore());
  }

  private int searchMoves(Node node) {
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
    int history = node.moveCount == 0 ? 0 : historyOf(node, move, quiet, check);
    if (maySkipMoves(node) && !picker.wasGood()) {
      if (quiet
          ? pruning.isPoorQuiet(node, move, history)
          : pruning.isPoorSacrifice(node, move, check)) {
        node.moveCount += quiet ? 1 : 0;
        return Scores.NONE;
      }
    }
    int depth = node.depth - 1 + (move == node.ttMove ? node.ttMoveExtension : 0);
    int reduction = node.moveCount == 0 ? 0 : pruning.reduction(node, noisy, check, history);
    node.playedQuietIndex = quiet ? thread.histories.squaresIndex(node, move) : Histories.NOT_QUIET;
    thread.make(node, move, check);
    int score = searchChild(node, depth, Math.min(reduction, Math.max(0, depth - 1)));
    board.unmake();
    // A move that allows the last check is as good as illegal, and doesn't make the next one late.
    node.moveCount += score == Scores.lossAt(node.ply + 2) ? 0 : 1;
    return score;
  }

  private int historyOf(Node node, int move, boolean quiet, boolean check) {
    return quiet
        ? thread.histories.ofQuiet(node, move, node.checkThreats())
        : thread.histories.ofForcing(move, check);
  }

  /** A later move must first beat alpha in a cheap search before it is given a full one. */
  private int searchChild(Node node, int fullDepth, int reduction) {
    int ply = node.ply + 1;
    int alpha = node.alpha;
    int depth = fullDepth;
    if (!node.pvNode || node.bestScore > -Scores.INFINITE) {
      int score =
          -search(ply, -alpha - 1, -alpha, depth - reduction, reduction > 0 || !node.cutNode);
      if (score > alpha && reduction > 0) {
        depth += score > node.bestScore + parameters.deeperMargin && node.ply < rootDepth ? 1 : 0;
        score = -search(ply, -alpha - 1, -alpha, depth, !node.cutNode);
      }
      if (score <= alpha || !node.pvNode) {
        return score;
      }
    }
    return -search(ply, -node.beta, -alpha, depth, false);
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
    }
    node.noteFailure(move);
    return false;
  }

  private int conclude(Node node, int alpha) {
    int score = node.bestScore;
    if (node.excluded != Moves.NONE || (node.ply == 0 && !rootMoves.areAllOpen())) {
      return score;
    }
    if (score == -Scores.INFINITE) {
      return node.inCheck ? Scores.lossAt(node.ply) : Scores.DRAW;
    }
    int bound = Bound.of(score, alpha, node.beta);
    thread.storeTt(node, node.bestMove, score, node.depth, bound);
    if (bound == Bound.UPPER && node.cutNode) {
      thread.histories.learnFromFailLow(node);
    }
    if (!node.inCheck
        && (node.bestMove == Moves.NONE || !board.isNoisy(node.bestMove))
        && Bound.decides(bound, score, node.staticEval)) {
      thread.correctionHistory.learn(score - node.staticEval, node.depth);
    }
    return score;
  }
}

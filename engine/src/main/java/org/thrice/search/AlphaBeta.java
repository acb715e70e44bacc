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

  private final Workspace space;
  private final Board board;
  private final Parameters parameters;
  private final Selectivity selectivity;
  private final Quiescence quiescence;
  private final RootMoves rootMoves;
  private int rootDepth;

  AlphaBeta(Workspace space, RootMoves rootMoves) {
    this.space = space;
    this.rootMoves = rootMoves;
    board = space.board;
    parameters = space.parameters;
    selectivity = new Selectivity(space);
    quiescence = new Quiescence(space);
  }

  /** Searches the open root moves. The root is never cut short: it has to name a move. */
  int searchRoot(int alpha, int beta, int depth) {
    rootDepth = depth;
    Node root = space.nodes[0];
    root.ask(alpha, beta, depth, false);
    root.entry = space.table.probe(board.key());
    root.arrive(board.inCheck());
    space.assess(root);
    root.threatened = space.isThreatened();
    root.tableMove = rootMoves.favourite(root.tableMove);
    root.improving = !root.inCheck;
    root.tableMoveExtension = 0;
    return searchMoves(root);
  }

  private int search(int ply, int alpha, int beta, int depth, boolean cut) {
    if (depth <= 0) {
      return quiescence.search(ply, alpha, beta, 0);
    }
    Node node = space.nodes[ply];
    node.ask(alpha, beta, depth, cut);
    int score = space.enter(node);
    if (score == Scores.NONE) {
      score = recall(node);
    }
    if (score == Scores.NONE) {
      assess(node);
      score = prune(node);
    }
    if (score == Scores.NONE) {
      score = testSingularity(node);
    }
    return score == Scores.NONE ? searchMoves(node) : score;
  }

  /** Earlier work may answer the question: a shorter mate elsewhere, or this position's entry. */
  private int recall(Node node) {
    if (Scores.lossAt(node.ply) >= node.beta) {
      return Scores.lossAt(node.ply);
    }
    if (Scores.winAt(node.ply + 1) <= node.alpha) {
      return Scores.winAt(node.ply + 1);
    }
    return space.tableDecides(node, node.depth) ? node.tableScore() : Scores.NONE;
  }

  private void assess(Node node) {
    space.assess(node);
    if (node.entry == TableEntry.EMPTY && !node.inCheck) {
      // The node may be pruned with nothing stored, and the next iteration will come here again.
      space.remember(node, Moves.NONE, Scores.DRAW, 0, Bound.NONE);
    }
    node.threatened = space.isThreatened();
    space.histories.learnFromEvaluation(node);
    int before = node.ply < 2 ? Scores.NONE : space.nodes[node.ply - 2].evaluation;
    node.improving = !node.inCheck && (before == Scores.NONE || node.evaluation > before);
    node.doubleExtensions = space.nodes[node.ply - 1].doubleExtensions;
    space.nodes[node.ply + 1].killer = Moves.NONE;
    if (selectivity.isUnordered(node)) {
      node.depth--;
    }
  }

  /** Guesses the result from the evaluation, which means nothing while the king is in danger. */
  private int prune(Node node) {
    if (node.principal || node.inCheck || node.threatened || Scores.isDecisive(node.beta)) {
      return Scores.NONE;
    }
    if (selectivity.isSafelyAboveBeta(node)) {
      return (node.estimate() + node.beta) / 2;
    }
    if (selectivity.isFarBelowAlpha(node)) {
      return razor(node);
    }
    return selectivity.mayPass(node) ? pass(node) : Scores.NONE;
  }

  private int razor(Node node) {
    int alpha = node.alpha;
    int score = quiescence.searchAssessed(node, 0);
    node.alpha = alpha;
    return score <= alpha ? score : Scores.NONE;
  }

  /** Null move: if the opponent can't get below beta with two moves in a row, one won't do. */
  private int pass(Node node) {
    int depth = selectivity.depthAfterPass(node);
    node.playedContext = Histories.NO_CONTEXT;
    node.playedQuietIndex = Histories.NOT_QUIET;
    space.budget.countNode();
    board.makeNull();
    int score = -search(node.ply + 1, -node.beta, -node.alpha, depth, !node.cut);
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
  private int testSingularity(Node node) {
    node.tableMoveExtension = 0;
    if (!mayBeSingular(node)) {
      return Scores.NONE;
    }
    int alpha = node.alpha;
    int beta = node.beta;
    int depth = node.depth;
    int bar = node.tableScore() - parameters.singularMargin * depth / SIXTEENTHS;
    node.ask(bar - 1, bar, (depth - 1) / 2, node.cut);
    node.excluded = node.tableMove;
    int others = searchMoves(node);
    node.ask(alpha, beta, depth, node.cut);
    if (others < bar) {
      boolean twice =
          !node.principal
              && others < bar - parameters.doubleExtensionMargin
              && node.doubleExtensions < parameters.doubleExtensionLimit;
      node.doubleExtensions += twice ? 1 : 0;
      node.tableMoveExtension = twice ? 2 : 1;
    } else if (others >= beta && !node.principal && !Scores.isDecisive(others)) {
      return others;
    } else if (node.cut || node.tableScore() >= beta) {
      node.tableMoveExtension = -1;
    }
    return Scores.NONE;
  }

  private boolean mayBeSingular(Node node) {
    return node.depth >= parameters.singularDepth
        && node.ply < MAX_STRETCH * rootDepth
        && node.tableMove != Moves.NONE
        && (TableEntry.bound(node.entry) & Bound.LOWER) != 0
        && TableEntry.depth(node.entry) >= node.depth - parameters.singularDepthSlack
        && !Scores.isDecisive(node.tableScore());
  }

  private int searchMoves(Node node) {
    int alpha = node.alpha;
    MovePicker picker = space.pickers[node.ply];
    node.startMoves();
    picker.startAll();
    for (int move = picker.next(); move != Moves.NONE; move = nextMove(node, picker)) {
      if (move == node.excluded || (node.ply == 0 && !rootMoves.isOpen(move))) {
        continue;
      }
      long nodesBefore = space.budget.nodes();
      int score = tryMove(node, picker, move);
      if (space.budget.isSpent()) {
        return Scores.DRAW;
      }
      if (score == Scores.NONE) {
        continue;
      }
      if (node.ply == 0) {
        rootMoves.record(move, score, space, space.budget.nodes() - nodesBefore);
      }
      if (failsHigh(node, move, score)) {
        space.histories.learnFromCutoff(node);
        break;
      }
    }
    return conclude(node, alpha);
  }

  /** Quiet moves are given up on before they are generated, which is most of their cost. */
  private int nextMove(Node node, MovePicker picker) {
    if (maySkipMoves(node) && selectivity.areQuietsHopeless(node)) {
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
    if (maySkipMoves(node) && !picker.wasSound()) {
      if (quiet
          ? selectivity.isPoorQuiet(node, move, history)
          : selectivity.isPoorSacrifice(node, move, check)) {
        node.moveCount += quiet ? 1 : 0;
        return Scores.NONE;
      }
    }
    int depth = node.depth - 1 + (move == node.tableMove ? node.tableMoveExtension : 0);
    int reduction = node.moveCount == 0 ? 0 : selectivity.reduction(node, noisy, check, history);
    node.playedQuietIndex = quiet ? space.histories.squaresIndex(node, move) : Histories.NOT_QUIET;
    space.make(node, move, check);
    int score = searchChild(node, depth, Math.min(reduction, Math.max(0, depth - 1)));
    board.unmake();
    // A move that allows the last check is as good as illegal, and doesn't make the next one late.
    node.moveCount += score == Scores.lossAt(node.ply + 2) ? 0 : 1;
    return score;
  }

  private int historyOf(Node node, int move, boolean quiet, boolean check) {
    return quiet
        ? space.histories.ofQuiet(node, move, node.threatSquares())
        : space.histories.ofForcing(move, check);
  }

  /** A later move must first beat alpha in a cheap search before it is given a full one. */
  private int searchChild(Node node, int fullDepth, int reduction) {
    int ply = node.ply + 1;
    int alpha = node.alpha;
    int depth = fullDepth;
    if (!node.principal || node.bestScore > -Scores.INFINITE) {
      int score = -search(ply, -alpha - 1, -alpha, depth - reduction, reduction > 0 || !node.cut);
      if (score > alpha && reduction > 0) {
        depth += score > node.bestScore + parameters.deeperMargin && node.ply < rootDepth ? 1 : 0;
        score = -search(ply, -alpha - 1, -alpha, depth, !node.cut);
      }
      if (score <= alpha || !node.principal) {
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
      if (node.principal) {
        node.extendVariation(move, space.nodes[node.ply + 1]);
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
    space.remember(node, node.bestMove, score, node.depth, bound);
    if (bound == Bound.UPPER && node.cut) {
      space.histories.learnFromFailLow(node);
    }
    if (!node.inCheck
        && (node.bestMove == Moves.NONE || !board.isNoisy(node.bestMove))
        && Bound.decides(bound, score, node.evaluation)) {
      space.corrections.learn(score - node.evaluation, node.depth);
    }
    return score;
  }
}

package org.thrice.search;

import org.thrice.board.Board;
import org.thrice.board.CheckFinder;
import org.thrice.board.Color;
import org.thrice.board.Draws;
import org.thrice.board.MoveGenerator;
import org.thrice.board.Moves;
import org.thrice.board.Rules;
import org.thrice.eval.Evaluator;
import org.thrice.eval.policy.Policy;

/** One thread's board, stacks and tables, with the steps that every kind of node takes. */
final class ThreadData {
  final Board board;
  final Parameters parameters;
  final TranspositionTable tt;
  final Node[] nodes = new Node[Scores.MAX_PLY + 3];
  final MovePicker[] pickers = new MovePicker[Scores.MAX_PLY + 1];
  final Histories histories;
  final CorrectionHistory correctionHistory;
  final NodeCounter counter;
  final Policy policy;

  /** Room for a number for each move, which holds nothing from one step to the next. */
  final int[] scratch = new int[Moves.MAX_PER_POSITION];

  /** The furthest ply that the current iteration has reached. */
  int selDepth;

  /** The depth of the current iteration. */
  int rootDepth;

  private final Evaluator evaluator;
  private final MoveGenerator opponentMoves;
  private final CheckFinder opponentChecks;
  private final int[] checkPrices = new int[Rules.UNCOUNTED + 1];

  ThreadData(Board position, Evaluator evaluator, TranspositionTable tt, Parameters parameters) {
    this.evaluator = evaluator;
    this.tt = tt;
    this.parameters = parameters;
    board = new Board(position);
    policy = new Policy(board);
    counter = new NodeCounter();
    histories = new Histories(board, nodes, parameters);
    correctionHistory = new CorrectionHistory(board, parameters);
    opponentMoves = new MoveGenerator(board);
    opponentChecks = new CheckFinder(board, opponentMoves);
    for (int ply = 0; ply < nodes.length; ply++) {
      nodes[ply] = new Node(board, ply);
    }
    for (int ply = 0; ply < pickers.length; ply++) {
      pickers[ply] = new MovePicker(this, board, nodes[ply]);
    }
    checkPrices[1] = parameters.secondCheckPrice;
    checkPrices[2] = parameters.secondCheckPrice;
    checkPrices[3] = parameters.firstCheckPrice;
    checkPrices[4] = parameters.earlyCheckPrice;
    checkPrices[5] = parameters.earlyCheckPrice;
  }

  void setPosition(Board position) {
    board.copyFrom(position);
    board.reserve(nodes.length);
    for (Node node : nodes) {
      node.killer = Moves.NONE;
    }
  }

  /** Returns how much material the side to move may give up for a check. */
  int checkPrice() {
    return checkPrices[board.checksLeft(board.sideToMove())];
  }

  void make(Node node, int move, boolean check, int quietIndex) {
    node.playedQuietIndex = quietIndex;
    node.playedContext = histories.context(move);
    counter.countNode();
    board.make(move, check);
  }

  void makeNull(Node node) {
    node.playedContext = Histories.NO_CONTEXT;
    node.playedQuietIndex = Histories.NOT_QUIET;
    counter.countNode();
    board.makeNull();
  }

  /**
   * Enters a position. Returns its score if the rules decide it, now or with the next move, and
   * otherwise {@link Scores#NONE}.
   */
  int enter(Node node) {
    node.pvLength = 0;
    if (board.isWonByChecks()) {
      return Scores.lossAt(node.ply);
    }
    node.arrive(board.inCheck());
    if (isDrawn(node)) {
      return Scores.DRAW;
    }
    if (winsAtOnce(node)) {
      return Scores.winAt(node.ply + 1);
    }
    node.ttEntry = tt.probe(board.key());
    selDepth = Math.max(selDepth, node.ply);
    return node.ply < Scores.MAX_PLY ? Scores.NONE : guess();
  }

  /** Returns a score for a position that can't be searched any further, even if it is in check. */
  int guess() {
    return evaluator.evaluate(board);
  }

  /** Looks at a position that has to be searched: its evaluation and its table move. */
  void evaluate(Node node) {
    node.ttMove = TtEntry.move(node.ttEntry);
    node.ttPv = node.pvNode || TtEntry.ttPv(node.ttEntry);
    if (node.inCheck) {
      node.rawEval = Scores.NONE;
      node.staticEval = Scores.NONE;
      return;
    }

    int correction = correctionHistory.correction();
    int known = TtEntry.evaluation(node.ttEntry);
    node.rawEval = known == Scores.NONE ? evaluator.evaluate(board) : known;
    node.staticEval = Scores.clamp(node.rawEval + correction, -Evaluator.LIMIT, Evaluator.LIMIT);
  }

  /** Tells whether the table's score settles a node that is searched to this depth. */
  boolean isTtCutoff(Node node, int depth) {
    return !node.pvNode
        && TtEntry.depth(node.ttEntry) >= depth
        && Bound.decides(TtEntry.bound(node.ttEntry), node.ttScore(), node.beta);
  }

  void storeTt(Node node, int move, int score, int depth, int bound) {
    tt.store(board.key(), TtEntry.of(move, score, node.rawEval, depth, bound, node.ttPv, node.ply));
  }

  private boolean isDrawn(Node node) {
    if (board.halfmoveClock() >= Draws.FIFTY_MOVES) {
      node.prepareMoves();
      return !node.inCheck || node.generator.count() > 0;
    }
    return Draws.isRepetition(board, node.ply) || Draws.lacksMaterial(board);
  }

  /** With one check left, any legal check ends the game, so there is nothing to search. */
  private boolean winsAtOnce(Node node) {
    if (board.checksLeft(board.sideToMove()) != 1) {
      return false;
    }
    node.prepareMoves();
    if (node.checks.all(scratch, 0) == 0) {
      return false;
    }
    node.pv[0] = scratch[0];
    node.pvLength = 1;
    return true;
  }

  /** Tells whether the side to move, though not in check, has the last check to parry. */
  boolean isThreatened() {
    int opponent = Color.opposite(board.sideToMove());
    if (board.inCheck() || board.checksLeft(opponent) != 1) {
      return false;
    }
    opponentMoves.prepare(opponent);
    opponentChecks.prepare();
    return opponentChecks.all(scratch, 0) > 0;
  }
}

package org.thrice.search;

import org.thrice.board.Board;
import org.thrice.board.CheckFinder;
import org.thrice.board.MoveGenerator;
import org.thrice.board.Moves;

/** What the search knows about the position at one ply. Each thread makes its nodes once. */
final class Node {
  private static final int MAX_FAILED = 48;

  final int ply;
  final MoveGenerator generator;
  final CheckFinder checks;

  // The question asked of this node.
  int alpha;
  int beta;
  int depth;

  /** Whether the window is open, so that the node may lie on the principal variation. */
  boolean pvNode;

  /** Whether the node is expected to fail high. */
  boolean cutNode;

  /** The move that a singular search leaves out. */
  int excluded;

  // The position.
  long ttEntry;
  int ttMove;
  boolean ttPv;
  boolean inCheck;

  /** Whether the opponent has one check left and a move that gives it. */
  boolean threatened;

  /** The evaluator's own score, as the table keeps it. */
  int rawEval;

  /** The evaluation after {@link CorrectionHistory}; none in check. */
  int staticEval = Scores.NONE;

  boolean improving;

  // Where the histories keep this node's quiet moves.
  long attacked;
  int replyRow;
  int followUpRow;

  // The moves.

  /** The plies that the TT move gets on top, or loses. */
  int extension;

  int doubleExtensions;
  int killer;

  int moveCount;
  int bestScore;
  int bestMove;

  /** The move being searched, as a {@link Histories#context}. */
  int playedContext;

  /** Where {@link Histories} keeps that move by its squares; negative if it is no quiet one. */
  int playedQuietIndex;

  /** The moves that were searched without a cutoff. */
  final int[] failed = new int[MAX_FAILED];

  int failedCount;

  final int[] pv = new int[Scores.MAX_PLY + 2];
  int pvLength;

  private boolean prepared;

  Node(Board board, int ply) {
    this.ply = ply;
    generator = new MoveGenerator(board);
    checks = new CheckFinder(board, generator);
  }

  void setWindow(int alpha, int beta, int depth, boolean cutNode) {
    this.alpha = alpha;
    this.beta = beta;
    this.depth = depth;
    this.cutNode = cutNode;
    pvNode = beta - alpha > 1;
    excluded = Moves.NONE;
  }

  /** Notes that the board has come to a new position at this ply. */
  void arrive(boolean inCheck) {
    this.inCheck = inCheck;
    prepared = false;
  }

  /** Finds the pins and checking squares, once. Most nodes end before they need them. */
  void prepareMoves() {
    if (!prepared) {
      prepared = true;
      generator.prepare();
      checks.prepare();
    }
  }

  void startMoves() {
    moveCount = 0;
    failedCount = 0;
    bestScore = -Scores.INFINITE;
    bestMove = Moves.NONE;
  }

  void noteFailure(int move) {
    if (failedCount < MAX_FAILED) {
      failed[failedCount++] = move;
    }
  }

  void updatePv(int move, Node child) {
    pv[0] = move;
    System.arraycopy(child.pv, 0, pv, 1, child.pvLength);
    pvLength = child.pvLength + 1;
  }

  int ttScore() {
    return TtEntry.score(ttEntry, ply);
  }

  /** Returns the evaluation, or the table's score where that is known to be nearer the truth. */
  int estimate() {
    int score = ttScore();
    return Bound.decides(TtEntry.bound(ttEntry), score, staticEval) && !Scores.isDecisive(score)
        ? score
        : staticEval;
  }
}

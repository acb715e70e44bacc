package org.thrice.search;

import java.util.Arrays;
import org.thrice.board.Bitboards;
import org.thrice.board.Board;
import org.thrice.board.Moves;
import org.thrice.board.Piece;
import org.thrice.board.Square;

/** How well moves have done before, by several notions of "the same move". */
final class Histories {
  private static final int CONTEXTS = Piece.COUNT * Square.COUNT;

  /** The context of a null move, and of the plies before the root. */
  static final int NO_CONTEXT = CONTEXTS;

  /** For {@link Node#playedQuietIndex}. */
  static final int NOT_QUIET = -1;

  private static final int LIMIT = 16_384;
  private static final int EARLY_MOVES = 3;

  /** Checks have a record of their own once a side has no more than this many left. */
  private static final int URGENT_CHECKS_LEFT = 2;

  private final Board board;
  private final Parameters parameters;

  /**
   * Butterfly history: by side, by whether each of the two squares is attacked, and by the squares.
   */
  private final short[] butterfly = new short[2 * 4 * 4096];

  /** Continuation history: by an earlier move's piece and target, and this one's. */
  private final short[] continuations = new short[(CONTEXTS + 1) * CONTEXTS];

  /**
   * Capture history, for checks too: by whether and with what counter it checks, victim, piece and
   * target.
   */
  private final short[] forcing = new short[3 * (Piece.TYPES + 1) * CONTEXTS];

  private final Node[] nodes;

  Histories(Board board, Node[] nodes, Parameters parameters) {
    this.board = board;
    this.nodes = nodes;
    this.parameters = parameters;
  }

  void clear() {
    Arrays.fill(butterfly, (short) 0);
    Arrays.fill(continuations, (short) 0);
    Arrays.fill(forcing, (short) 0);
  }

  /** Returns a move's piece and target as one index. */
  int context(int move) {
    return board.pieceAt(Moves.from(move)) * Square.COUNT + Moves.to(move);
  }

  /** Looks up once what all the quiet moves of a node have in common. */
  void locate(Node node) {
    node.attacked = node.generator.attacked();
    node.replyRow = continuationRow(node, 1);
    node.followUpRow = continuationRow(node, 2);
  }

  /** Returns the promise of a move that neither captures, promotes nor checks. */
  int ofQuiet(Node node, int move) {
    int context = context(move);
    return butterfly[butterflyIndex(node, move)]
        + continuations[node.replyRow + context]
        + continuations[node.followUpRow + context];
  }

  int ofForcing(int move, boolean check) {
    return forcing[forcingIndex(move, check)];
  }

  /** Rewards the move that failed high, and blames those that were tried before it. */
  void learnFromCutoff(Node node) {
    int bonus = Math.min(parameters.historyBonus * node.depth, parameters.historyStepLimit);
    int malus = Math.min(parameters.historyMalus * node.depth, parameters.historyStepLimit);
    boolean quietBest = isQuiet(node, node.bestMove);
    if (quietBest) {
      node.killer = node.bestMove;
    }
    update(node, node.bestMove, quietBest, bonus);
    for (int i = 0; i < node.failedCount; i++) {
      boolean quiet = isQuiet(node, node.failed[i]);
      if (quietBest || !quiet) {
        update(node, node.failed[i], quiet, -malus);
      }
    }
  }

  /** An early quiet move that the table already refutes is worse than it looked. */
  void learnFromTtCutoff(Node node) {
    Node parent = nodes[node.ply - 1];
    if (node.ttScore() >= node.beta
        && parent.playedQuietIndex != NOT_QUIET
        && parent.moveCount < EARLY_MOVES) {
      int malus = Math.min(parameters.historyMalus * node.depth, parameters.ttCutoffMalusLimit);
      updateQuiet(parent, parent.playedQuietIndex, parent.playedContext, -malus);
    }
  }

  /** A quiet move to which no reply was found, where one was expected, is better than it looked. */
  void learnFromFailLow(Node node) {
    Node parent = nodes[node.ply - 1];
    if (parent.playedQuietIndex != NOT_QUIET) {
      int bonus = Math.min(parameters.failLowBonus * node.depth, parameters.historyStepLimit);
      updateQuiet(parent, parent.playedQuietIndex, parent.playedContext, bonus);
    }
  }

  /** What a quiet move did to the evaluation is a first opinion of it, and costs no search. */
  void learnFromEvaluation(Node node) {
    Node parent = nodes[node.ply - 1];
    if (parent.playedQuietIndex != NOT_QUIET && !parent.inCheck) {
      int gain = parameters.tempo - node.staticEval - parent.staticEval;
      int limit = parameters.evaluationGainLimit;
      applyGravity(
          butterfly,
          parent.playedQuietIndex,
          Scores.clamp(gain * parameters.evaluationGainBonus, -limit, limit),
          LIMIT);
    }
  }

  private boolean isQuiet(Node node, int move) {
    return !board.isNoisy(move) && !node.checks.givesCheck(move);
  }

  private void update(Node node, int move, boolean quiet, int change) {
    if (quiet) {
      updateQuiet(node, butterflyIndex(node, move), context(move), change);
    } else {
      applyGravity(forcing, forcingIndex(move, node.checks.givesCheck(move)), change, LIMIT);
    }
  }

  private void updateQuiet(Node node, int butterflyIndex, int context, int change) {
    applyGravity(butterfly, butterflyIndex, change, LIMIT);
    applyGravity(continuations, node.replyRow + context, change, LIMIT);
    applyGravity(continuations, node.followUpRow + context, change, LIMIT);
  }

  /** History gravity: the nearer a value is to the limit, the less it moves that way. */
  static void applyGravity(short[] table, int index, int change, int limit) {
    table[index] = (short) (table[index] + change - table[index] * Math.abs(change) / limit);
  }

  int butterflyIndex(Node node, int move) {
    int row =
        4 * board.sideToMove()
            + 2 * Bitboards.bitAt(node.attacked, Moves.from(move))
            + Bitboards.bitAt(node.attacked, Moves.to(move));
    return row * 4096 + Moves.fromTo(move);
  }

  private int continuationRow(Node node, int pliesBack) {
    return (node.ply < pliesBack ? NO_CONTEXT : nodes[node.ply - pliesBack].playedContext)
        * CONTEXTS;
  }

  private int forcingIndex(int move, boolean check) {
    int kind = !check ? 0 : board.checksLeft(board.sideToMove()) <= URGENT_CHECKS_LEFT ? 1 : 2;
    int victim = Piece.type(board.pieceAt(Moves.to(move)));
    return (kind * (Piece.TYPES + 1) + victim) * CONTEXTS + context(move);
  }
}

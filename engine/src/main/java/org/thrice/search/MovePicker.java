package org.thrice.search;

import org.thrice.board.Board;
import org.thrice.board.Moves;
import org.thrice.board.Piece;

/**
 * Hands out a node's moves, the most promising first. Each stage is generated only when it is
 * reached, because most nodes end after a move or two.
 */
final class MovePicker {
  private static final int TT_MOVE = 0;
  private static final int GOOD_CAPTURES = 1;
  private static final int GOOD_CHECKS = 2;
  private static final int KILLER = 3;
  private static final int QUIETS = 4;
  private static final int LOSING_MOVES = 5;
  private static final int DONE = 6;

  /** The most quiet moves that are sorted, and looked up in the table, at a time. */
  private static final int MAX_BATCH = 8;

  private final ThreadData thread;
  private final Board board;
  private final Node node;
  private final QuietOrder quietOrder;

  /** The current stage, as {@link RankedMove}s. */
  private final int[] moves = new int[Moves.MAX_PER_POSITION];

  private final int[] losing = new int[Moves.MAX_PER_POSITION];
  private int stage;
  private int next;
  private int sorted;
  private int count;
  private int losingCount;
  private int killer;
  private boolean wantsChecks;
  private boolean wantsQuiets;
  private boolean wantsLosing;

  /** Never read, but the JIT would drop a load whose value goes nowhere. */
  @SuppressWarnings("UnusedVariable")
  private long preloaded;

  MovePicker(ThreadData thread, Board board, Node node) {
    this.thread = thread;
    this.board = board;
    this.node = node;
    quietOrder = new QuietOrder(thread, board, node);
  }

  /** Starts on every legal move. */
  void startAll() {
    start(true, true);
    thread.histories.locate(node);
  }

  /** Starts on the captures, promotions and, if wanted, checks that don't lose material. */
  void startForcing(boolean checks) {
    start(checks, false);
  }

  /** Leaves out the rest of the moves that neither capture, promote nor check. */
  void skipQuiets() {
    wantsQuiets = false;
    if (stage == KILLER || stage == QUIETS) {
      next = count;
    }
  }

  /** Tells whether the last move is known to lose no material, counting the price of a check. */
  boolean wasGood() {
    return stage <= GOOD_CHECKS;
  }

  /** Returns how much better than the usual one the last move looks, if it is a quiet one. */
  int statScoreOfQuiet(int move) {
    return stage == QUIETS
        ? quietOrder.statScore(moves[next - 1])
        : thread.histories.ofQuiet(node, move);
  }

  /** Returns the next move, or {@link Moves#NONE}. */
  int next() {
    while (true) {
      while (next == count) {
        if (stage == DONE) {
          return Moves.NONE;
        }
        enter(++stage);
      }
      if (next == sorted) {
        sortSome();
      }
      int move = RankedMove.move(moves[next++]);
      if (stage == TT_MOVE || (move != node.ttMove && accepts(move))) {
        return move;
      }
    }
  }

  private void start(boolean checks, boolean everything) {
    wantsChecks = checks;
    wantsQuiets = everything;
    wantsLosing = everything;
    stage = TT_MOVE;
    next = 0;
    sorted = 0;
    count = 0;
    losingCount = 0;
    killer = Moves.NONE;
    node.prepareMoves();
    if (node.ttMove != Moves.NONE && !node.generator.isLegal(node.ttMove)) {
      node.ttMove = Moves.NONE;
    }
    int move = node.ttMove;
    if (move != Moves.NONE
        && (everything || board.isNoisy(move) || (checks && node.checks.givesCheck(move)))) {
      moves[count++] = move;
    }
  }

  private void enter(int newStage) {
    next = 0;
    sorted = 0;
    count =
        switch (newStage) {
          case GOOD_CAPTURES -> rankForcing(node.generator.noisy(moves, 0));
          case GOOD_CHECKS -> wantsChecks ? rankForcing(node.checks.quiet(moves, 0)) : 0;
          case KILLER -> wantsQuiets ? listKiller() : 0;
          case QUIETS -> wantsQuiets ? rankQuiets(node.generator.quiet(moves, 0)) : 0;
          case LOSING_MOVES -> wantsLosing ? listLosing() : 0;
          default -> 0;
        };
  }

  private boolean accepts(int move) {
    if (stage > GOOD_CHECKS || isGood(move)) {
      return true;
    }
    losing[losingCount++] = move;
    return false;
  }

  private boolean isGood(int move) {
    if (node.checks.givesCheck(move)) {
      return See.isAtLeast(board, move, -thread.checkPrice());
    }
    boolean underpromotion = Moves.isPromotion(move) && Moves.promotionType(move) != Piece.QUEEN;
    return !underpromotion && See.isAtLeast(board, move, 0);
  }

  private int rankForcing(int listed) {
    for (int i = 0; i < listed; i++) {
      int move = moves[i];
      boolean check = node.checks.givesCheck(move);
      int gain = See.gain(board, move) + (check ? thread.checkPrice() : 0);
      moves[i] =
          RankedMove.of(
              move, thread.parameters.gainMerit * gain + thread.histories.ofForcing(move, check));
    }
    return listed;
  }

  private int listKiller() {
    int move = node.killer;
    if (move == Moves.NONE
        || board.isNoisy(move)
        || !node.generator.isLegal(move)
        || node.checks.givesCheck(move)) {
      return 0;
    }
    killer = move;
    moves[0] = move;
    return 1;
  }

  private int rankQuiets(int listed) {
    int kept = 0;
    for (int i = 0; i < listed; i++) {
      int move = moves[i];
      moves[kept] = move;
      kept += move == killer || node.checks.givesCheck(move) ? 0 : 1;
    }
    quietOrder.rank(moves, kept);
    return kept;
  }

  private int listLosing() {
    for (int i = 0; i < losingCount; i++) {
      moves[i] = RankedMove.of(losing[i], -i * RankedMove.GRAIN);
    }
    return losingCount;
  }

  /**
   * Few nodes need more than the first few moves, so they are sorted as they are needed. A node
   * that has come to its quiet moves mostly tries several, and waits once for all their entries.
   */
  private void sortSome() {
    if (stage != QUIETS) {
      selectBest(sorted++);
      return;
    }
    int end = Math.min(count, next + Math.min(2 * Math.max(1, node.depth) + 1, MAX_BATCH));
    while (sorted < end) {
      selectBest(sorted++);
    }
    for (int i = next; i < end; i++) {
      preloaded += thread.tt.preload(board.likelyKeyAfter(moves[i]));
    }
  }

  /** One step of a selection sort. */
  private void selectBest(int place) {
    int best = moves[place];
    for (int i = place + 1; i < count; i++) {
      int other = moves[i];
      moves[i] = Math.min(best, other);
      best = Math.max(best, other);
    }
    moves[place] = best;
  }
}

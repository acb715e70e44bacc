package org.thrice.search;

import java.util.ArrayList;
import java.util.List;
import org.thrice.board.Moves;

/**
 * The moves at the root, best first. When several lines are wanted, each is found by a pass over
 * the <em>open</em> moves: those that no earlier line has taken.
 */
final class RootMoves {
  private final List<RootMove> moves = new ArrayList<>();
  private boolean restricted;
  private int firstOpen;

  /** Starts a search of these moves; {@code restricted} if there are other legal ones. */
  void reset(int[] candidates, boolean restricted) {
    this.restricted = restricted;
    moves.clear();
    for (int move : candidates) {
      moves.add(new RootMove(move));
    }
  }

  int size() {
    return moves.size();
  }

  RootMove get(int index) {
    return moves.get(index);
  }

  void startPass(int line) {
    firstOpen = line;
    for (int i = line; i < moves.size(); i++) {
      moves.get(i).rank = -Scores.INFINITE;
    }
  }

  /** Brings the best open move forward. If none was scored, the order stays as it was. */
  void finishPass() {
    int best = firstOpen;
    for (int i = firstOpen + 1; i < moves.size(); i++) {
      best = moves.get(i).rank > moves.get(best).rank ? i : best;
    }
    moves.add(firstOpen, moves.remove(best));
  }

  boolean areAllOpen() {
    return firstOpen == 0 && !restricted;
  }

  boolean isOpen(int move) {
    return indexOfOpen(move) >= 0;
  }

  /** Returns the move to try first: the best so far, or before there is one, the table's. */
  int firstToTry(int ttMove) {
    RootMove first = moves.get(firstOpen);
    return first.isScored() ? first.move : isOpen(ttMove) ? ttMove : Moves.NONE;
  }

  /** Notes the result of a move that was just searched from the root node. */
  void record(int move, int score, ThreadData thread, long nodes) {
    Node root = thread.nodes[0];
    RootMove entry = moves.get(indexOfOpen(move));
    entry.nodes += nodes;
    if (root.bestScore > -Scores.INFINITE && score <= root.alpha) {
      return;
    }
    entry.rank = score;
    entry.bound = Bound.of(score, root.alpha, root.beta);
    // After a fail low the other moves are still to come, so a mate score would say too much.
    entry.score = entry.bound == Bound.UPPER ? root.alpha : score;
    entry.depth = thread.rootDepth;
    entry.selDepth = thread.selDepth;
    if (entry.bound != Bound.UPPER) {
      Node child = thread.nodes[1];
      System.arraycopy(child.pv, 0, entry.pv, 1, child.pvLength);
      entry.pvLength = child.pvLength + 1;
    }
  }

  private int indexOfOpen(int move) {
    for (int i = firstOpen; i < moves.size(); i++) {
      if (moves.get(i).move == move) {
        return i;
      }
    }
    return -1;
  }
}

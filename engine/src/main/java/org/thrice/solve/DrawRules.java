package org.thrice.solve;

import java.util.HashSet;
import java.util.Set;
import java.util.stream.LongStream;
import org.thrice.board.Board;
import org.thrice.board.Draws;

/**
 * Repetition and the fifty-move rule, in a form that doesn't depend on the path to a position, so
 * that the table stays exact.
 *
 * <p>A fastest win never visits a position twice. So the only repetitions that matter are those of
 * positions that the game has had twice already, and these are draws however they are reached.
 */
final class DrawRules {
  private static final long CLOCK_MIXER = 0x9E3779B97F4A7C15L;

  private final long[] seenTwice;

  DrawRules(Board root) {
    Set<Long> seen = new HashSet<>(Set.of(root.key()));
    seenTwice =
        LongStream.rangeClosed(1, root.reversiblePlies())
            .map(back -> root.keyAt(root.ply() - (int) back))
            .filter(key -> !seen.add(key))
            .toArray();
  }

  /** Tells whether a position that is not mate is drawn. */
  boolean isDrawn(Board board) {
    for (long key : seenTwice) {
      if (key == board.key()) {
        return true;
      }
    }
    return board.halfmoveClock() >= Draws.FIFTY_MOVES;
  }

  /** Returns a key that takes in the clock when the fifty-move rule is within these moves. */
  static long key(Board board, int moves) {
    int clock = board.halfmoveClock();
    return board.key() ^ (clock + 2 * moves < Draws.FIFTY_MOVES ? 0 : CLOCK_MIXER * (clock + 1));
  }
}

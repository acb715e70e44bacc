package org.thrice.solve;

import org.thrice.board.Moves;

/**
 * What is known of one position, packed into a {@code long}:
 *
 * <pre>
 * bit  59..44       43..29   28..22   21..15   14..8       7..0
 *      generation   move     width    moves    disproved   1 + moves to win,
 *                            tried    tried    within      or 0
 * </pre>
 *
 * <p>The two "tried" fields describe the last search that ended in {@link Proof#UNKNOWN}.
 */
final class ProofEntry {
  /** The entry of a position of which nothing is known. */
  static final long EMPTY = 0;

  static final int GENERATIONS = 1 << 16;

  private static final int GENERATION_SHIFT = 44;
  private static final int MOVE_SHIFT = 29;
  private static final int WIDTH_TRIED_SHIFT = 22;
  private static final int MOVES_TRIED_SHIFT = 15;
  private static final int DISPROVED_SHIFT = 8;

  private ProofEntry() {}

  /** Adds a search's result to what was known. */
  static long merge(long known, int generation, int moves, int width, int result, int move) {
    boolean unknown = result == Proof.UNKNOWN;
    return (long) generation << GENERATION_SHIFT
        | (long) (move == Moves.NONE ? move(known) : move) << MOVE_SHIFT
        | (long) (unknown ? width : widthTried(known)) << WIDTH_TRIED_SHIFT
        | (long) (unknown ? moves : movesTried(known)) << MOVES_TRIED_SHIFT
        | (long) (result == Proof.DISPROVED ? moves : disprovedWithin(known)) << DISPROVED_SHIFT
        | (1 + (Proof.isWin(result) ? result : winIn(known)));
  }

  /** Tells whether a search could add nothing to the entry's {@link #result}. */
  static boolean cutsOff(long entry, int moves, int width) {
    return result(entry, moves) != Proof.UNKNOWN
        || (moves <= movesTried(entry) && width <= widthTried(entry));
  }

  static int result(long entry, int moves) {
    if (Proof.isWin(winIn(entry)) && winIn(entry) <= moves) {
      return winIn(entry);
    }
    return moves <= disprovedWithin(entry) ? Proof.DISPROVED : Proof.UNKNOWN;
  }

  /** Returns the least width at which a search could find something new. */
  static int untriedWidth(long entry, int moves) {
    return moves <= movesTried(entry) ? widthTried(entry) + 1 : 0;
  }

  /** Returns the attacker's winning move, or the defender's last good reply. */
  static int move(long entry) {
    return (int) (entry >> MOVE_SHIFT) & 0x7FFF;
  }

  static int generation(long entry) {
    return (int) (entry >> GENERATION_SHIFT);
  }

  /** Returns a rough measure of the work behind an entry, in plies. */
  static int depth(long entry) {
    return Math.max(2 * Math.max(winIn(entry), disprovedWithin(entry)), widthTried(entry));
  }

  private static int winIn(long entry) {
    return ((int) entry & 0xFF) - 1;
  }

  private static int disprovedWithin(long entry) {
    return (int) (entry >> DISPROVED_SHIFT) & 0x7F;
  }

  private static int movesTried(long entry) {
    return (int) (entry >> MOVES_TRIED_SHIFT) & 0x7F;
  }

  private static int widthTried(long entry) {
    return (int) (entry >> WIDTH_TRIED_SHIFT) & 0x7F;
  }
}

package org.thrice.search;

/**
 * What the table knows of a position, packed into a {@code long}. Zero is no entry.
 *
 * <pre>
 * bit  63..48   47..32       31..25   24..19   18..17   16          15   14..0
 *      score    evaluation   depth    age      bound    ttPv        1    move
 * </pre>
 */
final class TtEntry {
  static final long EMPTY = 0;
  static final int AGES = 64;

  private static final int MOVE = 0x7FFF;
  private static final int PRESENT = 1 << 15;

  private TtEntry() {}

  /** A mate is stored by its distance from this position, which is {@code ply} from the root. */
  static long of(int move, int score, int evaluation, int depth, int bound, boolean ttPv, int ply) {
    int stored = Scores.isDecisive(score) ? score + Integer.signum(score) * ply : score;
    return (long) stored << 48
        | (evaluation & 0xFFFFL) << 32
        | (long) Math.min(depth, 127) << 25
        | (bound << 17 | (ttPv ? 1 << 16 : 0) | PRESENT | move);
  }

  static long withAge(long entry, int age) {
    return entry | (long) age << 19;
  }

  static long withMoveOf(long entry, long other) {
    return entry | move(other);
  }

  static int move(long entry) {
    return (int) entry & MOVE;
  }

  static int score(long entry, int ply) {
    int stored = (int) (entry >> 48);
    return Scores.isDecisive(stored) ? stored - Integer.signum(stored) * ply : stored;
  }

  static int evaluation(long entry) {
    return entry == EMPTY ? Scores.NONE : (short) (entry >> 32);
  }

  static int depth(long entry) {
    return (int) (entry >> 25) & 127;
  }

  static int age(long entry) {
    return (int) (entry >> 19) & (AGES - 1);
  }

  static int bound(long entry) {
    return (int) (entry >> 17) & 3;
  }

  /** Tells whether the position has been on a principal variation. */
  static boolean ttPv(long entry) {
    return (entry & 1 << 16) != 0;
  }
}

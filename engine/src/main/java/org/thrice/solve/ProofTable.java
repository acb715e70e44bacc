package org.thrice.solve;

import java.util.Arrays;
import org.thrice.board.Moves;

/**
 * What is known of the positions met so far. An entry is a whole 64-bit key and one {@code long}:
 *
 * <pre>
 * bit  59..44       43..29   28..22   21..15        14..8     7..0
 *      generation   move     effort   moves tried   refuted   1 + moves to win,
 *                            tried                  within    or 0
 * </pre>
 *
 * <p>The key is stored XORed with the entry, so that a pair which two threads wrote at once fits no
 * position.
 */
public final class ProofTable {
  /** The entry of a position of which nothing is known. */
  private static final long BLANK = 0;

  private static final int BUCKET_LONGS = 8;
  private static final int MAX_LONGS = 1 << 30;
  private static final int GENERATION_SHIFT = 44;
  private static final int GENERATIONS = 1 << 16;

  private final long[] slots;
  private int generation;

  public ProofTable(int megabytes) {
    slots = new long[(int) Math.min(MAX_LONGS, (long) megabytes << 17)];
  }

  /** Forgets everything, mostly without touching the memory. */
  void clear() {
    if (++generation == GENERATIONS) {
      Arrays.fill(slots, 0);
      generation = 1;
    }
  }

  long find(long key) {
    int bucket = bucket(key);
    for (int i = bucket; i < bucket + BUCKET_LONGS; i += 2) {
      long entry = slots[i + 1];
      if ((slots[i] ^ entry) == key && isCurrent(entry)) {
        return entry;
      }
    }
    return BLANK;
  }

  /** Adds a search's result to a position's entry; a new one replaces the shallowest in reach. */
  void store(long key, int moves, int effort, int result, int move) {
    int bucket = bucket(key);
    int victim = bucket;
    long known = BLANK;
    for (int i = bucket; i < bucket + BUCKET_LONGS; i += 2) {
      long entry = slots[i + 1];
      if ((slots[i] ^ entry) == key && isCurrent(entry)) {
        victim = i;
        known = entry;
        break;
      }
      if (worth(entry) < worth(slots[victim + 1])) {
        victim = i;
      }
    }
    long merged = merge(known, moves, effort, result, move);
    slots[victim] = key ^ merged;
    slots[victim + 1] = merged;
  }

  /** Tells whether an entry answers a search, which {@link #answer} then does. */
  static boolean settles(long entry, int moves, int effort) {
    return answer(entry, moves) != Proof.OPEN
        || (moves <= movesTried(entry) && effort <= effortTried(entry));
  }

  static int answer(long entry, int moves) {
    if (Proof.isWin(winIn(entry)) && winIn(entry) <= moves) {
      return winIn(entry);
    }
    return moves <= refutedWithin(entry) ? Proof.REFUTED : Proof.OPEN;
  }

  /** Returns the least effort at which a search could find something new. */
  static int untriedEffort(long entry, int moves) {
    return moves <= movesTried(entry) ? effortTried(entry) + 1 : 0;
  }

  /** Returns the attacker's winning move, or the defender's last good reply. */
  static int move(long entry) {
    return (int) (entry >> 29) & 0x7FFF;
  }

  private long merge(long known, int moves, int effort, int result, int move) {
    boolean open = result == Proof.OPEN;
    return (long) generation << GENERATION_SHIFT
        | (long) (move == Moves.NONE ? move(known) : move) << 29
        | (long) (open ? effort : effortTried(known)) << 22
        | (long) (open ? moves : movesTried(known)) << 15
        | (long) (result == Proof.REFUTED ? moves : refutedWithin(known)) << 8
        | (1 + (Proof.isWin(result) ? result : winIn(known)));
  }

  private int worth(long entry) {
    return isCurrent(entry)
        ? Math.max(2 * Math.max(winIn(entry), refutedWithin(entry)), effortTried(entry))
        : -1;
  }

  private boolean isCurrent(long entry) {
    return (entry >> GENERATION_SHIFT) == generation;
  }

  private int bucket(long key) {
    return (int) (((key >>> 32) * (slots.length / BUCKET_LONGS)) >>> 32) * BUCKET_LONGS;
  }

  private static int winIn(long entry) {
    return ((int) entry & 255) - 1;
  }

  private static int refutedWithin(long entry) {
    return (int) (entry >> 8) & 127;
  }

  private static int movesTried(long entry) {
    return (int) (entry >> 15) & 127;
  }

  private static int effortTried(long entry) {
    return (int) (entry >> 22) & 127;
  }
}

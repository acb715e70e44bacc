package org.thrice.solve;

import java.util.Arrays;

/**
 * The solver's transposition table, shared by its threads without locks.
 *
 * <p>A slot is two longs: the key XORed with the {@link ProofEntry}, and the entry. So a slot that
 * two threads wrote at once fits no position.
 */
public final class ProofTable {
  private static final int BUCKET_LONGS = 8;
  private static final int MAX_LONGS = 1 << 30;

  private final long[] slots;
  private int generation;

  public ProofTable(int megabytes) {
    slots = new long[(int) Math.min(MAX_LONGS, (long) megabytes << 17)];
  }

  /** Forgets everything, mostly without touching the memory. */
  void clear() {
    if (++generation == ProofEntry.GENERATIONS) {
      Arrays.fill(slots, 0);
      generation = 1;
    }
  }

  long probe(long key) {
    int bucket = bucket(key);
    for (int i = bucket; i < bucket + BUCKET_LONGS; i += 2) {
      long entry = slots[i + 1];
      if ((slots[i] ^ entry) == key && isCurrent(entry)) {
        return entry;
      }
    }
    return ProofEntry.EMPTY;
  }

  /**
   * Adds a search's result to a position's entry; a new one replaces the shallowest of its bucket.
   */
  void store(long key, int moves, int width, int result, int move) {
    int bucket = bucket(key);
    int victim = bucket;
    long known = ProofEntry.EMPTY;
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
    long merged = ProofEntry.merge(known, generation, moves, width, result, move);
    slots[victim] = key ^ merged;
    slots[victim + 1] = merged;
  }

  private int worth(long entry) {
    return isCurrent(entry) ? ProofEntry.depth(entry) : -1;
  }

  private boolean isCurrent(long entry) {
    return ProofEntry.generation(entry) == generation;
  }

  private int bucket(long key) {
    return (int) (((key >>> 32) * (slots.length / BUCKET_LONGS)) >>> 32) * BUCKET_LONGS;
  }
}

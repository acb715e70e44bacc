package org.thrice.search;

import java.util.Arrays;
import org.thrice.board.Moves;

/**
 * Remembers searched positions, for all threads and without locks.
 *
 * <p>A bucket holds two slots, and a slot is two longs: the key exclusive-ored with the {@link
 * TtEntry}, and the entry. A slot that two threads wrote at once so matches no key.
 */
final class TranspositionTable {
  private static final int BUCKET = 4;

  /** Unused longs: in a segment that starts a cache line, no bucket then lies across two. */
  private static final int LEAD = 2;

  private static final int LONGS_PER_MEGABYTE = 1 << 17;

  /** 64 MB. Segments lift Java's limit on one array, and are kept when the size changes. */
  private static final int SEGMENT_BITS = 23;

  private static final int SEGMENT = 1 << SEGMENT_BITS;
  private static final int DEPTH_PER_AGE = 4;
  private static final int DEPTH_SLACK = 4;
  private static final int FULLNESS_SAMPLE = 1000;

  private long[][] segments = new long[0][];
  private long buckets;
  private int age;

  TranspositionTable(int megabytes) {
    resize(megabytes);
  }

  int megabytes() {
    return (int) (buckets * BUCKET / LONGS_PER_MEGABYTE);
  }

  /** Empties the table and gives it a new size. An {@link OutOfMemoryError} leaves it as it was. */
  void resize(int megabytes) {
    long longs = (long) megabytes * LONGS_PER_MEGABYTE;
    long[][] resized = new long[(int) ((longs + SEGMENT - 1) >> SEGMENT_BITS)][];
    for (int i = 0; i < resized.length; i++) {
      int length = LEAD + (int) Math.min(SEGMENT, longs - ((long) i << SEGMENT_BITS));
      boolean fits = i < segments.length && segments[i].length == length;
      resized[i] = fits ? segments[i] : new long[length];
    }
    segments = resized;
    buckets = longs / BUCKET;
    clear();
  }

  void clear() {
    for (long[] segment : segments) {
      Arrays.fill(segment, 0);
    }
    age = 0;
  }

  void startSearch() {
    age = (age + 1) % TtEntry.AGES;
  }

  long probe(long key) {
    long index = indexOf(key);
    long[] segment = segments[(int) (index >> SEGMENT_BITS)];
    int slot = slotOf(index);
    long first = segment[slot + 1];
    if ((segment[slot] ^ first) == key) {
      return first;
    }
    long second = segment[slot + 3];
    return (segment[slot + 2] ^ second) == key ? second : TtEntry.EMPTY;
  }

  /**
   * Brings a key's bucket into the cache, and returns a meaningless number. Java can't prefetch,
   * but the processor overlaps loads that follow each other.
   */
  long preload(long key) {
    long index = indexOf(key);
    long[] segment = segments[(int) (index >> SEGMENT_BITS)];
    int slot = slotOf(index);
    return segment[slot] + segment[slot + BUCKET - 1];
  }

  void store(long key, long entry) {
    long index = indexOf(key);
    long[] segment = segments[(int) (index >> SEGMENT_BITS)];
    int slot = chooseSlot(segment, slotOf(index), key);
    long old = segment[slot + 1];
    long stored = TtEntry.withAge(entry, age);
    if ((segment[slot] ^ old) == key) {
      if (TtEntry.bound(entry) != Bound.EXACT && worth(old) >= TtEntry.depth(entry) + DEPTH_SLACK) {
        return;
      }
      if (TtEntry.move(entry) == Moves.NONE) {
        stored = TtEntry.withMoveOf(stored, old);
      }
    }
    segment[slot] = key ^ stored;
    segment[slot + 1] = stored;
  }

  /** Returns how many slots in a thousand the current search has written. */
  int permilleFull() {
    int used = 0;
    for (int i = 0; i < FULLNESS_SAMPLE; i++) {
      long entry = segments[0][LEAD + 2 * i + 1];
      used += entry != TtEntry.EMPTY && TtEntry.age(entry) == age ? 1 : 0;
    }
    return used;
  }

  private int chooseSlot(long[] segment, int bucket, long key) {
    long first = segment[bucket + 1];
    long second = segment[bucket + 3];
    if ((segment[bucket] ^ first) == key || first == TtEntry.EMPTY) {
      return bucket;
    }
    boolean takeSecond =
        (segment[bucket + 2] ^ second) == key
            || second == TtEntry.EMPTY
            || worth(second) < worth(first);
    return takeSecond ? bucket + 2 : bucket;
  }

  private int worth(long entry) {
    int searchesAgo = (age - TtEntry.age(entry)) & (TtEntry.AGES - 1);
    return TtEntry.depth(entry) - DEPTH_PER_AGE * searchesAgo;
  }

  private static int slotOf(long index) {
    return LEAD + ((int) index & (SEGMENT - 1));
  }

  private long indexOf(long key) {
    return Math.multiplyHigh(key >>> 1, 2 * buckets) * BUCKET;
  }
}

package org.thrice.search;

/**
 * A move and its merit packed into an {@code int}, so that moves sort as numbers.
 *
 * <pre>
 * bit  31..16          15..0
 *      merit / GRAIN   move
 * </pre>
 */
final class RankedMove {
  /** Merits stay within 19 bits, so the lowest three are dropped. */
  static final int GRAIN = 8;

  private RankedMove() {}

  static int of(int move, int merit) {
    return (merit >> 3) << 16 | move;
  }

  static int move(int ranked) {
    return ranked & 0xFFFF;
  }

  static int merit(int ranked) {
    return (ranked >> 16) * GRAIN;
  }
}

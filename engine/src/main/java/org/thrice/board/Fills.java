package org.thrice.board;

import static java.lang.Long.rotateLeft;

/** What a whole set of like pieces attacks, in a fixed number of steps and with no branch. */
public final class Fills {
  // Where a step in each direction can land without having wrapped round an edge.
  private static final long NORTH = ~0xFFL;
  private static final long SOUTH = -1L >>> 8;
  private static final long EAST = ~Bitboards.FILE_A;
  private static final long WEST = ~Bitboards.FILE_H;

  private Fills() {}

  public static long knights(long knights) {
    long oneAside = Bitboards.beside(knights);
    long twoAside = (knights << 2 & EAST & EAST << 1) | (knights >>> 2 & WEST & WEST >>> 1);
    return oneAside << 16 | oneAside >>> 16 | twoAside << 8 | twoAside >>> 8;
  }

  public static long bishops(long bishops, long occupied) {
    return slide(bishops, occupied, 9, NORTH & EAST)
        | slide(bishops, occupied, 7, NORTH & WEST)
        | slide(bishops, occupied, -7, SOUTH & EAST)
        | slide(bishops, occupied, -9, SOUTH & WEST);
  }

  public static long rooks(long rooks, long occupied) {
    return slide(rooks, occupied, 8, NORTH)
        | slide(rooks, occupied, -8, SOUTH)
        | slide(rooks, occupied, 1, EAST)
        | slide(rooks, occupied, -1, WEST);
  }

  /** A Kogge-Stone fill: the distance that is covered doubles with each round. */
  private static long slide(long sliders, long occupied, int step, long landings) {
    long open = landings & ~occupied;
    long reached = sliders | (open & rotateLeft(sliders, step));
    open &= rotateLeft(open, step);
    reached |= open & rotateLeft(reached, 2 * step);
    open &= rotateLeft(open, 2 * step);
    reached |= open & rotateLeft(reached, 4 * step);
    return landings & rotateLeft(reached, step);
  }
}

package org.thrice.solve;

/**
 * What a search says of a position, as an {@code int}: the attacker's moves until a proved win, or
 * one of two ways of having none.
 */
final class Proof {
  /** The attacker has won already. */
  static final int WON = 0;

  /** There is no win in the moves allowed. */
  static final int DISPROVED = -1;

  /** No win was found, but some of the attacker's moves were left out. */
  static final int UNKNOWN = -2;

  private Proof() {}

  static boolean isWin(int result) {
    return result >= WON;
  }
}

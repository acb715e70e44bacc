package org.thrice.game;

/**
 * Whom a PGN file is written for. No one spelling of the {@code Variant} tag serves all programs.
 */
public enum PgnDialect {
  /** {@code Three-check}, which Lichess and python-chess read. */
  LICHESS,
  /** {@code 3check}, and always a FEN with the checks remaining, as Cute Chess needs them. */
  CUTE_CHESS
}

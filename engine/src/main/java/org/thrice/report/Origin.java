package org.thrice.report;

/**
 * Where a game comes from.
 *
 * @param number its place among all games of the input, from 1
 */
public record Origin(long number, String file, long line) {
  /** Returns {@code games.pgn:41}. */
  public String place() {
    return file + ":" + line;
  }
}

package org.thrice.review;

import java.util.Optional;

/**
 * Where a game comes from, and where to find it again.
 *
 * @param number its place among all games of the input, from 1
 * @param link its address on the web
 */
public record Origin(long number, String file, long line, Optional<String> link) {
  /** Returns {@code games.pgn:41}. */
  public String place() {
    return file + ":" + line;
  }
}

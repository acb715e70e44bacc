package org.thrice.book;

import org.thrice.Move;
import org.thrice.Score;
import org.thrice.Wdl;

/**
 * A move in a {@link Book}, with its worth to the side that plays it.
 *
 * @param positions how many of the book's positions stand behind it; 0 if the book ends with it
 */
public record BookMove(Move move, Worth worth, int positions) {
  public Score score() {
    return worth.score();
  }

  public Wdl wdl() {
    return worth.wdl();
  }

  /** Tells whether the solver has proved that the move wins, or that it loses. */
  public boolean proved() {
    return worth.proved();
  }
}

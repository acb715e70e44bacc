package org.thrice;

/**
 * The chances of the side to move, in thousandths that sum to 1000.
 *
 * @param win the chance of a win
 * @param draw the chance of a draw
 * @param loss the chance of a loss
 */
public record Wdl(int win, int draw, int loss) {
  /** Returns the expected score, from 0 to 1. */
  public double expectedScore() {
    return (win + draw / 2.0) / 1000;
  }

  /** Returns the chances as the other side sees them. */
  public Wdl negate() {
    return new Wdl(/* win= */ loss, draw, /* loss= */ win);
  }
}

package org.thrice.game;

/**
 * A numeric annotation glyph: 1 is {@code !}, 2 is {@code ?}, 4 is {@code ??}, 18 is {@code +-}.
 *
 * @param number from 0 to 999
 */
public record Nag(int number) implements Annotation {
  private static final int MAX_NUMBER = 999;

  /** Refuses a number that PGN can't hold. */
  public Nag {
    if (number < 0 || number > MAX_NUMBER) {
      throw new IllegalArgumentException(
          "a NAG must be from 0 to " + MAX_NUMBER + ", not " + number);
    }
  }
}

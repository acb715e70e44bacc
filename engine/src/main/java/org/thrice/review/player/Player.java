package org.thrice.review.player;

import java.text.Normalizer;
import java.util.Optional;
import java.util.stream.Stream;
import org.thrice.Side;
import org.thrice.game.Game;

/** The player whom a review is for. */
public record Player(String name) {
  /** Returns the player's colour in a game, if they play in it. The name's case is ignored. */
  public Optional<Side> sideIn(Game game) {
    return Stream.of(Side.values())
        .filter(side -> game.tag(side.name()).filter(this::isCalled).isPresent())
        .findFirst();
  }

  private boolean isCalled(String other) {
    return composed(other).equalsIgnoreCase(composed(name));
  }

  /** An accent may be typed as part of its letter, or after it. */
  private static String composed(String text) {
    return Normalizer.normalize(text.strip(), Normalizer.Form.NFC);
  }
}

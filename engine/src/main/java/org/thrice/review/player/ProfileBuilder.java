package org.thrice.review.player;

import java.util.ArrayList;
import java.util.List;
import org.thrice.Side;
import org.thrice.Variant;
import org.thrice.review.GameReview;
import org.thrice.review.Origin;

/** Gathers a player's games as they are reviewed. */
public final class ProfileBuilder {
  private final List<PlayedGame> games = new ArrayList<>();

  public void add(GameReview review, Side side, Origin origin) {
    games.add(PlayedGame.of(review, side, origin));
  }

  /**
   * Sums up the games of one variant, since openings and accuracies of different ones don't add up:
   * the preferred one, or if there is no game of it, the commonest.
   */
  public Profile build(String player, Variant preferred) {
    List<List<PlayedGame>> byVariant = Groups.bySize(games.stream(), PlayedGame::variant);
    List<PlayedGame> chosen =
        byVariant.stream()
            .filter(group -> group.get(0).variant() == preferred)
            .findAny()
            .or(() -> byVariant.stream().findFirst())
            .orElse(List.of());
    Variant variant = chosen.isEmpty() ? preferred : chosen.get(0).variant();
    return new Profile(player, variant, chosen, games.size() - chosen.size());
  }
}

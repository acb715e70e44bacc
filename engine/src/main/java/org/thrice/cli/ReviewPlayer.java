package org.thrice.cli;

import static java.util.stream.Collectors.joining;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.thrice.Side;
import org.thrice.Variant;
import org.thrice.game.Game;
import org.thrice.io.Printable;
import org.thrice.report.GameFacts;
import org.thrice.review.GameReview;
import org.thrice.review.Origin;
import org.thrice.review.player.NearestNames;
import org.thrice.review.player.Player;
import org.thrice.review.player.Profile;
import org.thrice.review.player.ProfileBuilder;
import picocli.CommandLine.Option;

/** The flags that make a review one player's. */
final class ReviewPlayer {

  @Option(
      names = "--player",
      paramLabel = "NAME",
      description = "Review only this player's games, and drill only their errors.")
  @Nullable String name;

  @Option(
      names = "--summary",
      description = "In place of the games, write what they show of the player.")
  boolean summary;

  private final ProfileBuilder games = new ProfileBuilder();
  private @Nullable NearestNames nearest;

  /** The name as the first game has it. */
  private @Nullable String spelling;

  Optional<Player> player() {
    return Optional.ofNullable(name).map(Player::new);
  }

  /** Tells whether a game is to be reviewed. */
  boolean accept(Game game) {
    Optional<Side> side = player().flatMap(player -> player.sideIn(game));
    if (name != null && spelling == null) {
      spelling = side.map(own -> GameFacts.name(game, own)).orElse(null);
      nearest(name).add(game);
    }
    return name == null || side.isPresent();
  }

  void add(GameReview review, Origin origin) {
    if (summary) {
      Side side = player().flatMap(player -> player.sideIn(review.game())).orElseThrow();
      games.add(review, side, origin);
    }
  }

  /** Returns the summary, if one was asked for. */
  Optional<Profile> profile(Variant preferred) {
    return Optional.ofNullable(summary ? spelling : null).map(own -> games.build(own, preferred));
  }

  void requireFound() {
    if (name != null && spelling == null) {
      String others = nearest(name).names().stream().map(Printable::quote).collect(joining(", "));
      throw new Failure(
          Printable.quote(name)
              + " plays in none of the games"
              + (others.isEmpty() ? "" : "; the nearest names are " + others));
    }
  }

  private NearestNames nearest(String wanted) {
    if (nearest == null) {
      nearest = new NearestNames(wanted);
    }
    return nearest;
  }
}

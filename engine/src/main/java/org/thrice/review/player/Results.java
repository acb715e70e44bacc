package org.thrice.review.player;

import java.util.List;
import java.util.OptionalDouble;

/**
 * How a player did in some games.
 *
 * @param games with those that have no result
 * @param score from 0 to 100, in the games that have one
 */
public record Results(
    int games, long wins, long draws, long losses, OptionalDouble score, OptionalDouble accuracy) {
  static Results of(List<PlayedGame> games) {
    return new Results(
        games.size(),
        count(games, 1),
        count(games, 0.5),
        count(games, 0),
        games.stream().flatMapToDouble(game -> game.points().stream()).map(p -> 100 * p).average(),
        games.stream().flatMapToDouble(game -> game.accuracy().stream()).average());
  }

  private static long count(List<PlayedGame> games, double points) {
    return games.stream().filter(game -> game.points().equals(OptionalDouble.of(points))).count();
  }
}

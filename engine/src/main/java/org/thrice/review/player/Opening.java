package org.thrice.review.player;

import static java.util.Comparator.comparingInt;

import java.util.List;
import org.thrice.Side;
import org.thrice.review.Origin;

/**
 * A line in the tree of a player's openings.
 *
 * @param side the player's
 * @param line in SAN from the start, as far as its games agree
 * @param firstError the player's commonest first error in these games' openings, each time that it
 *     was made; of several, the earliest
 * @param branches the ways in which at least two of the games go on, the commonest first
 */
public record Opening(
    Side side,
    List<String> line,
    Results results,
    List<Origin> games,
    List<PlayerError> firstError,
    List<Opening> branches) {
  /** A line that only one game has taken is shown this far. */
  private static final int LONE_PLIES = 4;

  /** Sorts games of one colour by their move at a ply, before which they are all alike. */
  static List<Opening> branches(List<PlayedGame> games, int ply) {
    return Groups.bySize(
            games.stream().filter(game -> game.opening().size() > ply),
            game -> game.opening().get(ply))
        .stream()
        .filter(group -> ply == 0 || group.size() > 1)
        .map(Opening::of)
        .toList();
  }

  private static Opening of(List<PlayedGame> games) {
    List<String> line = sharedLine(games);
    List<List<PlayerError>> firstErrors =
        Groups.bySize(
            games.stream()
                .flatMap(game -> game.firstErrorInOpening().stream())
                .sorted(comparingInt(PlayerError::ply)),
            error -> List.of(error.key(), error.san()));
    return new Opening(
        games.get(0).side(),
        line,
        Results.of(games),
        games.stream().map(PlayedGame::origin).toList(),
        firstErrors.stream().findFirst().orElse(List.of()),
        branches(games, line.size()));
  }

  private static List<String> sharedLine(List<PlayedGame> games) {
    List<String> first = games.get(0).opening();
    int plies = games.size() == 1 ? Math.min(LONE_PLIES, first.size()) : first.size();
    for (PlayedGame game : games) {
      plies = Math.min(plies, game.opening().size());
      while (!game.opening().subList(0, plies).equals(first.subList(0, plies))) {
        plies--;
      }
    }
    return first.subList(0, plies);
  }
}

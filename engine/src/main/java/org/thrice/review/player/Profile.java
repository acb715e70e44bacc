package org.thrice.review.player;

import static java.util.Comparator.comparingInt;

import java.time.YearMonth;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.thrice.Side;
import org.thrice.Variant;

/**
 * What a player's games of one variant add up to. A finding is the list of the errors that make it.
 *
 * @param otherGames how many games of other variants are left out
 */
public record Profile(String player, Variant variant, List<PlayedGame> games, int otherGames) {
  public Results results() {
    return Results.of(games);
  }

  public Results results(Side side) {
    return Results.of(gamesAs(side));
  }

  /** Leaves out the games whose month is not known. */
  public SortedMap<YearMonth, Results> months() {
    SortedMap<YearMonth, Results> months = new TreeMap<>();
    for (List<PlayedGame> group : Groups.bySize(games.stream(), PlayedGame::month)) {
      group.get(0).month().ifPresent(month -> months.put(month, Results.of(group)));
    }
    return months;
  }

  public List<Opening> openings(Side side) {
    return Opening.branches(gamesAs(side), 0);
  }

  /** Returns the errors by the kind of their reason, the commonest kind and worst error first. */
  public List<List<PlayerError>> habits() {
    return Groups.bySize(errors().sorted(comparingInt(Profile::mildness)), PlayerError::kind);
  }

  /** Returns the errors of each position that had more than one, the commonest move's first. */
  public List<List<PlayerError>> recurring() {
    return Groups.bySize(errors(), PlayerError::key).stream()
        .filter(group -> group.size() > 1)
        .map(group -> Groups.bySize(group.stream(), PlayerError::san))
        .map(byMove -> byMove.stream().flatMap(List::stream).toList())
        .toList();
  }

  /** Returns the bands in which the player has moved, from the most time to the least. */
  public List<ClockUse> clock() {
    List<ClockUse> bands = new ArrayList<>();
    for (TimeLeft band : TimeLeft.values()) {
      List<ClockUse> uses =
          games.stream()
              .flatMap(g -> g.clock().stream())
              .filter(u -> u.timeLeft() == band)
              .toList();
      if (!uses.isEmpty()) {
        long moves = uses.stream().mapToLong(ClockUse::moves).sum();
        List<PlayerError> errors = uses.stream().flatMap(use -> use.errors().stream()).toList();
        bands.add(new ClockUse(band, moves, errors));
      }
    }
    return bands;
  }

  /** Returns the shortest wins first, since they were the easiest to see. */
  public List<PlayerError> missedWins() {
    return errors()
        .filter(error -> error.winIn() > 0)
        .sorted(comparingInt(PlayerError::winIn))
        .toList();
  }

  private List<PlayedGame> gamesAs(Side side) {
    return games.stream().filter(game -> game.side() == side).toList();
  }

  private Stream<PlayerError> errors() {
    return games.stream().flatMap(game -> game.errors().stream());
  }

  private static int mildness(PlayerError error) {
    return -error.judgement().ordinal();
  }
}

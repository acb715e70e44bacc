package org.thrice.book.grow;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.thrice.Move;
import org.thrice.Position;
import org.thrice.book.Popularity;
import org.thrice.book.Visit;

/** What people are expected to play in their first moves from a position. */
public final class OpponentModel {
  /** In each position this many games are presumed to go elsewhere, so that a few say little. */
  private static final int UNSEEN_GAMES = 5;

  /** How many of the new positions are chosen for popularity alone. */
  final int percent;

  /** The most visited first. */
  final List<Visit> visits;

  /** The positions that the book should have, the most urgent first. One may come twice. */
  final List<Visit> expectedPositions = new ArrayList<>();

  private final Map<Long, Map<Move, Double>> chances = new HashMap<>();

  /**
   * Follows people for so many plies from the start.
   *
   * @param thorough in this many of the most visited positions every legal move is expected, since
   *     the games of good players lack the blunders that others need to be warned of
   */
  public OpponentModel(Popularity people, Position start, int plies, int percent, int thorough) {
    this.percent = percent;
    visits = people.mostVisited(start, plies);
    for (Visit visit : visits.stream().limit(thorough).toList()) {
      expectedPositions.add(visit);
      Position position = visit.position();
      for (Move move : position.legalMoves()) {
        expectedPositions.add(new Visit(position.play(move), position.key(), 0));
      }
    }
    expectedPositions.addAll(visits);
    for (Visit visit : people.mostVisited(start, plies - 1)) {
      chances.put(visit.position().key(), people.choices(visit.position(), UNSEEN_GAMES));
    }
  }

  /** Returns how likely a move is, which is 0 where people are not followed. */
  double chance(Node node, Move move) {
    return chances.getOrDefault(node.key(), Map.of()).getOrDefault(move, 0.0);
  }
}

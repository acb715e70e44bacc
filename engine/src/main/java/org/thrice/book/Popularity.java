package org.thrice.book;

import static java.util.Comparator.comparingDouble;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.thrice.Move;
import org.thrice.Position;
import org.thrice.game.Game;

/** How often people choose each move. It says where to look, and never what a move is worth. */
public final class Popularity {
  /** No book is followed further into a game. */
  public static final int MAX_PLIES = 40;

  /** By Polyglot's key, and then by its move. */
  private final Map<Long, Map<Integer, Long>> weights = new HashMap<>();

  public void add(PolyglotEntry entry) {
    if (entry.weight() > 0) {
      weights
          .computeIfAbsent(entry.key(), key -> new HashMap<>())
          .merge(entry.move(), (long) entry.weight(), Long::sum);
    }
  }

  /** Counts the opening moves of a game's main line. */
  public void add(Game game) {
    Position position = game.start();
    for (Move move : game.mainLine().moves().stream().limit(MAX_PLIES).toList()) {
      add(new PolyglotEntry(Polyglot.key(position), Polyglot.encode(move), 1));
      position = position.play(move);
    }
  }

  /** Returns the moves that people play in a position, each with its chance. */
  public Map<Move, Double> choices(Position position) {
    return choices(position, 0);
  }

  /** Returns the chances as they would be if so many more games had gone on with other moves. */
  public Map<Move, Double> choices(Position position, int unseenGames) {
    Map<Integer, Long> known = weights.isEmpty() ? null : weights.get(Polyglot.key(position));
    if (known == null) {
      return Map.of();
    }
    Map<Move, Double> choices = new LinkedHashMap<>();
    for (Move move : position.legalMoves()) {
      for (int code : Polyglot.spellings(move)) {
        Long weight = known.get(code);
        if (weight != null) {
          choices.merge(move, (double) weight, Double::sum);
        }
      }
    }
    double total = unseenGames + choices.values().stream().mapToDouble(weight -> weight).sum();
    choices.replaceAll((move, weight) -> weight / total);
    return choices;
  }

  /**
   * Returns where random walks by these chances stand at the start and after each ply, with their
   * exact shares. A walk that finds no move stays where it is.
   */
  public List<Collection<Visit>> walks(Position start, int plies) {
    List<Collection<Visit>> layers = new ArrayList<>();
    layers.add(List.of(new Visit(start, start.key(), 1)));
    for (int ply = 0; ply < plies; ply++) {
      Map<Long, Visit> next = new LinkedHashMap<>();
      for (Visit visit : layers.get(ply)) {
        stepsFrom(visit).forEach(step -> next.merge(step.position().key(), step, Visit::plus));
      }
      layers.add(next.values());
    }
    return layers;
  }

  /** Returns each position of the {@link #walks} once, the most visited first. */
  public List<Visit> mostVisited(Position start, int plies) {
    List<Visit> visits = new ArrayList<>();
    walks(start, plies).forEach(visits::addAll);
    visits.sort(comparingDouble(Visit::share).reversed());
    Set<Long> seen = new HashSet<>();
    return visits.stream().filter(visit -> seen.add(visit.position().key())).toList();
  }

  private List<Visit> stepsFrom(Visit visit) {
    Position position = visit.position();
    List<Visit> steps = new ArrayList<>();
    choices(position)
        .forEach(
            (move, chance) ->
                steps.add(new Visit(position.play(move), position.key(), visit.share() * chance)));
    return steps.isEmpty() ? List.of(visit) : steps;
  }
}

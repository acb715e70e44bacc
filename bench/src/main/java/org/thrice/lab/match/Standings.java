package org.thrice.lab.match;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** The games of a match so far, each once, from the first engine's side. */
final class Standings {
  private final SortedMap<Integer, GameRecord> games = new TreeMap<>();
  private final Pentanomial pairs = new Pentanomial();
  private final int[] byHalfPoints = new int[3];
  private int faults;

  /** Returns false if the game is there already. */
  synchronized boolean add(GameRecord game) {
    if (games.putIfAbsent(game.index(), game) != null) {
      return false;
    }
    byHalfPoints[game.firstHalfPoints()]++;
    faults += game.fault().isPresent() ? 1 : 0;
    GameRecord partner = games.get(game.index() ^ 1);
    if (partner != null) {
      pairs.add(game.firstHalfPoints() + partner.firstHalfPoints());
    }
    return true;
  }

  synchronized boolean has(int index) {
    return games.containsKey(index);
  }

  synchronized List<GameRecord> games() {
    return List.copyOf(games.values());
  }

  synchronized double logLikelihoodRatio(double elo0, double elo1) {
    return pairs.logLikelihoodRatio(elo0, elo1);
  }

  synchronized String summary() {
    return String.format(
        Locale.ROOT,
        "+%d =%d -%d, %s, %d faults",
        byHalfPoints[2],
        byHalfPoints[1],
        byHalfPoints[0],
        pairs,
        faults);
  }

  /** Returns the lines that tell whether the openings or the engines decided the match. */
  synchronized List<String> details() {
    long distinct =
        games.values().stream().map(game -> List.of(game.fen(), game.moves())).distinct().count();
    return List.of(
        "pairs: "
            + pairs.pairs(1)
            + " won, "
            + pairs.pairs(0)
            + " level, "
            + pairs.pairs(-1)
            + " lost",
        "as White " + byColour(true) + ", as Black " + byColour(false),
        distinct + " distinct games");
  }

  private String byColour(boolean white) {
    int[] counts = new int[3];
    games.values().stream()
        .filter(game -> game.isFirstWhite() == white)
        .forEach(game -> counts[game.firstHalfPoints()]++);
    double percent = 50.0 * (2 * counts[2] + counts[1]) / Math.max(1, IntStream.of(counts).sum());
    return String.format(
        Locale.ROOT, "+%d =%d -%d (%.1f%%)", counts[2], counts[1], counts[0], percent);
  }

  /** Returns a line for each game that was lost by a fault, which names the culprit. */
  List<String> faults(Terms terms) {
    List<String> lines = new ArrayList<>();
    for (GameRecord game : games()) {
      if (game.fault().isPresent()) {
        String culprit = game.firstHalfPoints() == 0 ? terms.first() : terms.second();
        String kind = game.ending().toLowerCase(Locale.ROOT).replace('_', ' ');
        lines.add(
            "game " + (game.index() + 1) + ": " + kind + " by " + culprit + ": " + game.details());
      }
    }
    return lines;
  }
}

package org.thrice.report;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.thrice.Side;
import org.thrice.notation.Names;
import org.thrice.report.Table.Citation;
import org.thrice.report.Table.Row;
import org.thrice.review.Judgement;
import org.thrice.review.player.ClockUse;
import org.thrice.review.player.Opening;
import org.thrice.review.player.PlayerError;
import org.thrice.review.player.Profile;
import org.thrice.review.player.Results;

/** A player's summary as tables for people. JSON has every finding; these have the main ones. */
public final class ProfileTables {
  private static final int MOST_ROWS = 10;

  /** An opening is shown if it has at least one in so many of a colour's games. */
  private static final int GAMES_PER_SHOWN_GAME = 25;

  private static final List<String> RESULTS =
      List.of("Games", "Won", "Drawn", "Lost", "Score", "Accuracy");

  private ProfileTables() {}

  /** Returns {@code 12 games}, and says so if others are left out. */
  public static String scope(Profile profile) {
    String games = Wording.count(profile.games().size(), "game");
    return profile.otherGames() == 0
        ? games
        : Wording.format(
            "%s of %s, without %d of other variants",
            games, profile.variant().id(), profile.otherGames());
  }

  /** Returns the tables that have any rows. */
  public static List<Table> of(Profile profile) {
    return Stream.of(
            results(profile),
            months(profile),
            habits(profile),
            recurring(profile),
            openings(profile, Side.WHITE),
            openings(profile, Side.BLACK),
            clock(profile),
            missedWins(profile))
        .filter(table -> !table.rows().isEmpty())
        .toList();
  }

  private static Table results(Profile profile) {
    return new Table(
        "Results",
        RESULTS,
        List.of(
            row("All games", profile.results()),
            row("As White", profile.results(Side.WHITE)),
            row("As Black", profile.results(Side.BLACK))));
  }

  private static Table months(Profile profile) {
    List<Row> rows = new ArrayList<>();
    profile.months().forEach((month, results) -> rows.add(row(GameFacts.month(month), results)));
    return new Table("Over time", RESULTS, rows);
  }

  private static Row row(String label, Results results) {
    List<String> cells =
        cells(
            results.games(),
            results.wins(),
            results.draws(),
            results.losses(),
            Wording.percent(results.score()),
            Wording.percent(results.accuracy()));
    return new Row(0, label, cells, "", List.of());
  }

  private static Table habits(Profile profile) {
    List<Row> rows = new ArrayList<>();
    for (List<PlayerError> habit : profile.habits()) {
      long blunders =
          habit.stream().filter(error -> error.judgement() == Judgement.BLUNDER).count();
      rows.add(finding(Reasons.habit(habit.get(0).kind()), cells(habit.size(), blunders), habit));
    }
    return new Table("Errors by kind", List.of("Times", "Blunders"), rows);
  }

  private static Table recurring(Profile profile) {
    Stream<Row> rows =
        profile.recurring().stream()
            .limit(MOST_ROWS)
            .map(same -> finding(commonest(same), cells(same.size(), same.get(0).bestSan()), same));
    return new Table("Positions that go wrong again", List.of("Times", "Better"), rows.toList());
  }

  private static String commonest(List<PlayerError> errors) {
    Map<String, String> bySan = new LinkedHashMap<>();
    errors.forEach(error -> bySan.putIfAbsent(error.san(), move(error)));
    List<String> moves = List.copyOf(bySan.values());
    return String.join(", ", moves.subList(0, Math.min(2, moves.size())))
        + (moves.size() > 2 ? " and others" : "");
  }

  private static Table openings(Profile profile, Side side) {
    List<Row> rows = new ArrayList<>();
    int least = profile.results(side).games() / GAMES_PER_SHOWN_GAME;
    addOpenings(rows, profile.openings(side), least, 0, 0);
    return new Table(
        "Openings as " + Wording.side(side), List.of("Games", "Score", "Accuracy"), rows);
  }

  /** A branch shows only the moves after the plies that it shares with its parent. */
  private static void addOpenings(
      List<Row> rows, List<Opening> openings, int leastGames, int depth, int shared) {
    for (Opening opening : openings) {
      Results results = opening.results();
      if (results.games() >= leastGames) {
        List<String> cells =
            cells(
                results.games(),
                Wording.percent(results.score()),
                Wording.percent(results.accuracy()));
        List<PlayerError> errors = opening.firstError();
        List<Citation> citations =
            errors.isEmpty()
                ? opening.games().stream().map(game -> new Citation(game, 0, "")).toList()
                : citations(errors);
        rows.add(new Row(depth, line(opening.line(), shared), cells, note(errors), citations));
        addOpenings(rows, opening.branches(), leastGames, depth + 1, opening.line().size());
      }
    }
  }

  private static String note(List<PlayerError> firstError) {
    if (firstError.isEmpty()) {
      return "No errors in the opening";
    }
    PlayerError error = firstError.get(0);
    return Wording.format(
        "First bad move: %s in %s; %s is better",
        move(error), Wording.count(firstError.size(), "game"), error.bestSan());
  }

  private static String line(List<String> moves, int from) {
    return MoveText.numbered(from, moves.subList(from, moves.size()));
  }

  private static Table clock(Profile profile) {
    List<Row> rows = new ArrayList<>();
    for (ClockUse use : profile.clock()) {
      String label =
          switch (use.timeLeft()) {
            case FROM_3_MINUTES -> "3 minutes or more";
            case FROM_1_MINUTE -> "1 to 3 minutes";
            case FROM_30_SECONDS -> "30 to 60 seconds";
            case FROM_10_SECONDS -> "10 to 30 seconds";
            case UNDER_10_SECONDS -> "Under 10 seconds";
          };
      String rate = Math.round(100.0 * use.errors().size() / use.moves()) + "%";
      rows.add(finding(label, cells(use.moves(), use.errors().size(), rate), use.errors()));
    }
    return new Table("Errors by time left", List.of("Moves", "Errors", "Rate"), rows);
  }

  private static Table missedWins(Profile profile) {
    List<PlayerError> missed = profile.missedWins();
    Stream<Row> rows =
        missed.stream()
            .limit(MOST_ROWS)
            .map(
                error ->
                    finding(move(error), cells(error.winIn(), error.bestSan()), List.of(error)));
    String title = "Wins missed" + (missed.size() > MOST_ROWS ? ", of " + missed.size() : "");
    return new Table(title, List.of("Win in", "By"), rows.toList());
  }

  private static Row finding(String label, List<String> cells, List<PlayerError> errors) {
    return new Row(0, label, cells, "", citations(errors));
  }

  private static List<Citation> citations(List<PlayerError> errors) {
    return errors.stream()
        .map(error -> new Citation(error.game(), error.ply() + 1, move(error)))
        .toList();
  }

  private static String move(PlayerError error) {
    String number = Names.moveNumber(error.moveNumber(), error.side() == Side.WHITE);
    return number + " " + error.san() + error.judgement().mark();
  }

  private static List<String> cells(Object... values) {
    return Stream.of(values).map(String::valueOf).toList();
  }
}

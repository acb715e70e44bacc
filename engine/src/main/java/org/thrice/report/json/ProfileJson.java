package org.thrice.report.json;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.thrice.Side;
import org.thrice.report.GameFacts;
import org.thrice.report.Reasons;
import org.thrice.report.Wording;
import org.thrice.review.Origin;
import org.thrice.review.player.ClockUse;
import org.thrice.review.player.Opening;
import org.thrice.review.player.PlayerError;
import org.thrice.review.player.Profile;
import org.thrice.review.player.Results;

/** A player's summary as one line of JSON. */
public final class ProfileJson {
  record Root(
      String player,
      String variant,
      int games,
      int otherGames,
      Tally results,
      Tally white,
      Tally black,
      List<Month> months,
      List<Line> openings,
      List<Habit> habits,
      List<Recurring> positions,
      List<Clock> clock,
      List<Citation> missedWins) {}

  record Tally(
      int games,
      long wins,
      long draws,
      long losses,
      @Nullable Double score,
      @Nullable Double accuracy) {}

  record Month(String month, Tally results) {}

  record Line(
      String color,
      List<String> san,
      Tally results,
      List<Long> games,
      List<Citation> firstError,
      List<Line> branches) {}

  record Habit(String kind, String name, int count, List<Citation> moves) {}

  record Recurring(String fen, int count, List<Citation> moves) {}

  record Clock(int leastSeconds, long moves, List<Citation> errors) {}

  record Citation(
      long game,
      String place,
      @Nullable String link,
      int ply,
      int moveNumber,
      String san,
      String bestSan,
      String judgement) {}

  private ProfileJson() {}

  public static String of(Profile profile) {
    List<Month> months = new ArrayList<>();
    profile
        .months()
        .forEach((month, games) -> months.add(new Month(month.toString(), tally(games))));
    return Json.line(
        new Root(
            profile.player(),
            profile.variant().id(),
            profile.games().size(),
            profile.otherGames(),
            tally(profile.results()),
            tally(profile.results(Side.WHITE)),
            tally(profile.results(Side.BLACK)),
            months,
            Stream.of(Side.values()).flatMap(side -> lines(profile.openings(side))).toList(),
            profile.habits().stream().map(ProfileJson::habit).toList(),
            profile.recurring().stream().map(ProfileJson::recurring).toList(),
            profile.clock().stream().map(ProfileJson::clock).toList(),
            citations(profile.missedWins())));
  }

  private static Tally tally(Results results) {
    return new Tally(
        results.games(),
        results.wins(),
        results.draws(),
        results.losses(),
        Json.percent(results.score()),
        Json.percent(results.accuracy()));
  }

  private static Stream<Line> lines(List<Opening> openings) {
    return openings.stream()
        .map(
            opening ->
                new Line(
                    Wording.lowerCase(opening.side()),
                    opening.line(),
                    tally(opening.results()),
                    opening.games().stream().map(Origin::number).toList(),
                    citations(opening.firstError()),
                    lines(opening.branches()).toList()));
  }

  private static Habit habit(List<PlayerError> errors) {
    PlayerError first = errors.get(0);
    return new Habit(
        Wording.lowerCase(first.kind()),
        Reasons.habit(first.kind()),
        errors.size(),
        citations(errors));
  }

  private static Recurring recurring(List<PlayerError> errors) {
    return new Recurring(errors.get(0).fen(), errors.size(), citations(errors));
  }

  private static Clock clock(ClockUse use) {
    return new Clock(use.timeLeft().leastSeconds(), use.moves(), citations(use.errors()));
  }

  private static List<Citation> citations(List<PlayerError> errors) {
    return errors.stream().map(ProfileJson::citation).toList();
  }

  private static Citation citation(PlayerError error) {
    return new Citation(
        error.game().number(),
        error.game().place(),
        error.game().link().map(link -> GameFacts.linkAfter(link, error.ply())).orElse(null),
        error.ply(),
        error.moveNumber(),
        error.san(),
        error.bestSan(),
        Wording.lowerCase(error.judgement()));
  }
}

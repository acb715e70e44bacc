package org.thrice.review.player;

import static java.util.stream.Collectors.groupingBy;

import java.time.YearMonth;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import org.thrice.Position;
import org.thrice.Side;
import org.thrice.Variant;
import org.thrice.game.Game;
import org.thrice.review.GameDate;
import org.thrice.review.GameReview;
import org.thrice.review.Origin;
import org.thrice.review.ReviewedMove;

/**
 * The little that a summary keeps of a game, from one player's side.
 *
 * @param points none if the game has no result
 * @param opening its first moves in SAN; none if it starts from a set-up position
 */
public record PlayedGame(
    Origin origin,
    Variant variant,
    Side side,
    Optional<YearMonth> month,
    OptionalDouble points,
    OptionalDouble accuracy,
    List<String> opening,
    List<PlayerError> errors,
    List<ClockUse> clock) {
  /** The opening is taken to end after so many half-moves. */
  private static final int OPENING_PLIES = 12;

  static PlayedGame of(GameReview review, Side side, Origin origin) {
    List<ReviewedMove> moves = review.moves();
    List<Integer> own =
        IntStream.range(0, moves.size()).filter(i -> moves.get(i).side() == side).boxed().toList();
    Map<Integer, PlayerError> errors = new LinkedHashMap<>();
    own.stream()
        .filter(ply -> moves.get(ply).isError())
        .forEach(ply -> errors.put(ply, PlayerError.of(origin, ply, moves.get(ply))));
    return new PlayedGame(
        origin,
        review.game().start().variant(),
        side,
        GameDate.of(review.game()).flatMap(GameDate::yearMonth),
        points(review.game().result(), side),
        review.summary(side).accuracy(),
        opening(review),
        List.copyOf(errors.values()),
        clock(review.game(), own, errors));
  }

  Optional<PlayerError> firstErrorInOpening() {
    return errors.stream().findFirst().filter(error -> error.ply() < opening.size());
  }

  private static OptionalDouble points(String result, Side side) {
    return switch (result) {
      case "1-0" -> OptionalDouble.of(side == Side.WHITE ? 1 : 0);
      case "0-1" -> OptionalDouble.of(side == Side.WHITE ? 0 : 1);
      case "1/2-1/2" -> OptionalDouble.of(0.5);
      default -> OptionalDouble.empty();
    };
  }

  private static List<String> opening(GameReview review) {
    Position start = review.game().start();
    return start.key() == Position.start(start.variant()).key()
        ? review.moves().stream().limit(OPENING_PLIES).map(move -> move.san().intern()).toList()
        : List.of();
  }

  private static List<ClockUse> clock(
      Game game, List<Integer> own, Map<Integer, PlayerError> errors) {
    Map<Optional<TimeLeft>, List<Integer>> pliesByBand =
        own.stream().collect(groupingBy(ply -> TimeLeft.at(game.mainLine().plies().get(ply))));
    List<ClockUse> uses = new ArrayList<>();
    pliesByBand.forEach(
        (band, plies) -> {
          List<PlayerError> made =
              plies.stream().filter(errors::containsKey).map(errors::get).toList();
          band.ifPresent(timeLeft -> uses.add(new ClockUse(timeLeft, plies.size(), made)));
        });
    return List.copyOf(uses);
  }
}

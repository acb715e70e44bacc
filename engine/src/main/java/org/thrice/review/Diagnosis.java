package org.thrice.review;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.thrice.review.Reason.Kind;

/** Finds why a move is an error. */
final class Diagnosis {
  private Diagnosis() {}

  /** Returns the first claim that holds. Those that tell a player most come first. */
  static Reason of(ReviewedMove error) {
    Comparison lines = Comparison.of(error);
    Tactics tactics = new Tactics(lines);
    Strategy strategy = new Strategy(lines);
    return Stream.<Supplier<Optional<Reason>>>of(
            () -> forcedWin(error, lines),
            tactics::fork,
            tactics::emptyCheck,
            tactics::openedLine,
            tactics::ignoredThreat,
            () -> tactics.lostMaterial(Tactics.LARGE_LOSS),
            () -> tactics.missedMaterial(Tactics.LARGE_LOSS),
            tactics::allowedCheck,
            tactics::missedCheck,
            () -> tactics.lostMaterial(Tactics.SMALL_LOSS),
            () -> tactics.missedMaterial(Tactics.SMALL_LOSS),
            strategy::exposedKing,
            strategy::allowedAttack,
            strategy::missedAttack,
            strategy::lostTime,
            strategy::badExchange,
            strategy::slowDevelopment,
            strategy::lostCentre,
            strategy::allowedPressure,
            strategy::missedPressure,
            strategy::missedFile)
        .map(Supplier::get)
        .flatMap(Optional::stream)
        .findFirst()
        .orElseGet(() -> lines.ofMove(Kind.OTHER));
  }

  private static Optional<Reason> forcedWin(ReviewedMove error, Comparison lines) {
    if (error.missedWin()) {
      return lines.inBetterLine(Kind.MISSED_WIN, ply -> true);
    }
    if (!error.allowedWin()) {
      return Optional.empty();
    }
    boolean proved = error.standing() == Theory.Standing.PROVED_LOSS;
    List<Step> reply =
        Step.along(error.after().position(), error.after().bestLine().stream().limit(1).toList());
    return Optional.of(
        new Reason(proved ? Kind.PROVED_LOSS : Kind.ALLOWED_WIN, reply, lines.played()));
  }
}

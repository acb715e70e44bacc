package org.thrice.review;

import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import org.thrice.review.Reason.Kind;

/** What follows an error and what follows the best move, both from the position before it. */
record Comparison(Continuation played, Continuation best) {
  static Comparison of(ReviewedMove error) {
    return new Comparison(
        Continuation.of(error.position(), error.refutation()),
        Continuation.of(error.position(), error.before().bestLine()));
  }

  /** Makes a claim about the error itself. */
  Reason ofMove(Kind kind) {
    return new Reason(kind, List.of(played.step(0)), played);
  }

  /** Makes a claim about the first of the opponent's plies for which it holds. */
  Optional<Reason> inRefutation(Kind kind, IntPredicate holds) {
    return played
        .plies(played.step(0).side().opposite())
        .filter(holds)
        .mapToObj(ply -> new Reason(kind, played.steps().subList(1, ply + 1), played))
        .findFirst();
  }

  /** Makes a claim about the first of the mover's plies for which it holds. */
  Optional<Reason> inBetterLine(Kind kind, IntPredicate holds) {
    return best.plies(best.step(0).side())
        .filter(holds)
        .mapToObj(ply -> new Reason(kind, best.steps().subList(0, ply + 1), best))
        .findFirst();
  }
}

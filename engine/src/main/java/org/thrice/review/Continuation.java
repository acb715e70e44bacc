package org.thrice.review;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.thrice.Move;
import org.thrice.Piece;
import org.thrice.Position;
import org.thrice.Side;

/** The first few moves of a line, up to a quiet moment at which material can be counted. */
public record Continuation(List<Step> steps) {
  /** About as far as a player calculates. */
  private static final int HORIZON_PLIES = 6;

  static Continuation of(Position start, List<Move> line) {
    List<Step> steps = Step.along(start, line);
    IntPredicate quiet = plies -> isQuietAfter(steps, plies);
    int horizon = Math.min(HORIZON_PLIES, steps.size());
    OptionalInt later = IntStream.rangeClosed(horizon, steps.size()).filter(quiet).findFirst();
    int plies = later.orElseGet(() -> IntStream.range(1, horizon).filter(quiet).max().orElse(1));
    return new Continuation(steps.subList(0, plies));
  }

  /** Returns the pieces that a side loses, the dearest first, apart from even trades. */
  public List<Piece.Type> losses(Side side) {
    List<Piece.Type> lost = new ArrayList<>(takenBy(side.opposite()));
    for (Piece.Type won : takenBy(side)) {
      lost.stream()
          .filter(type -> Step.worth(type) == Step.worth(won))
          .min(Comparator.comparing(type -> type != won))
          .ifPresent(lost::remove);
    }
    lost.sort(Comparator.reverseOrder());
    return lost;
  }

  boolean hasSameLosses(Continuation other) {
    return Stream.of(Side.values()).allMatch(side -> losses(side).equals(other.losses(side)));
  }

  /** Returns in pawns how much more a side takes than it loses. */
  int gain(Side side) {
    return takenBy(side).stream().mapToInt(Step::worth).sum()
        - takenBy(side.opposite()).stream().mapToInt(Step::worth).sum();
  }

  int checks(Side side) {
    return (int) plies(side).filter(ply -> steps.get(ply).isCheck()).count();
  }

  /** Returns the places of a side's moves. */
  IntStream plies(Side side) {
    return IntStream.range(0, steps.size()).filter(ply -> steps.get(ply).side() == side);
  }

  boolean has(Move move) {
    return steps.stream().anyMatch(step -> step.move().equals(move));
  }

  /** Returns the continuation as far as a ply, with that one. */
  Continuation upTo(int ply) {
    return new Continuation(steps.subList(0, ply + 1));
  }

  Step step(int ply) {
    return steps.get(ply);
  }

  /** Tells whether the piece that moves at a ply is taken by the next move. */
  public boolean isTakenAfter(int ply) {
    return ply + 1 < steps.size() && step(ply + 1).takesMoverOf(step(ply));
  }

  private List<Piece.Type> takenBy(Side side) {
    return plies(side).boxed().flatMap(ply -> step(ply).victim().stream()).toList();
  }

  private static boolean isQuietAfter(List<Step> steps, int plies) {
    Step last = steps.get(plies - 1);
    if (plies == steps.size()) {
      return (last.victim().isEmpty() && !last.isCheck()) || last.isSafe();
    }
    Step next = steps.get(plies);
    return !last.isCheck() && !next.isCheck() && next.victim().isEmpty();
  }
}

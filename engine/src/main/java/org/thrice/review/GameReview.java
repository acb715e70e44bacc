package org.thrice.review;

import static java.util.Comparator.comparingDouble;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.thrice.Outcome;
import org.thrice.Side;
import org.thrice.analysis.Assessment;
import org.thrice.game.Game;

/**
 * A game with its moves judged. A ply is a place in {@code moves}.
 *
 * @param moves those of the main line
 * @param sideMoves those of the variations; empty unless they were asked for
 * @param puzzles likewise
 */
public record GameReview(
    Game game,
    Scale scale,
    Assessment start,
    List<ReviewedMove> moves,
    Map<Step, ReviewedMove> sideMoves,
    List<Puzzle> puzzles) {
  private static final int TURNING_POINTS = 3;

  public PlayerSummary summary(Side side) {
    String name = game.tag(side == Side.WHITE ? "White" : "Black").orElse("?");
    return PlayerSummary.of(name, moves, side);
  }

  /** Returns the plies of the few mistakes and blunders that cost the most, in the game's order. */
  public List<Integer> turningPoints() {
    return plies()
        .filter(ply -> moves.get(ply).isSerious())
        .boxed()
        .sorted(comparingDouble(ply -> -moves.get(ply).chancesLost()))
        .limit(TURNING_POINTS)
        .sorted()
        .toList();
  }

  /** Returns the ply that left the book for good, if the game was in it and did leave it. */
  public OptionalInt leftTheory() {
    return plies()
        .filter(ply -> moves.get(ply).standing() != Theory.Standing.UNKNOWN)
        .max()
        .stream()
        .map(ply -> moves.get(ply).standing() == Theory.Standing.KNOWN ? ply + 1 : ply)
        .filter(ply -> ply < moves.size())
        .findAny();
  }

  /** Returns how the game ended, if that was on the board. */
  public Optional<Outcome> outcome() {
    return (moves.isEmpty() ? start : moves.get(moves.size() - 1).after()).position().outcome();
  }

  private IntStream plies() {
    return IntStream.range(0, moves.size());
  }
}

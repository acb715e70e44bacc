package org.thrice.review;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.thrice.Outcome;
import org.thrice.Side;

/**
 * A game with every position assessed.
 *
 * @param assessments of the start, and of the position after each move
 */
public record GameReview(Game game, List<Assessment> assessments) {
  public List<ReviewedMove> moves() {
    return IntStream.range(0, game.moves().size())
        .mapToObj(
            i -> new ReviewedMove(game.moves().get(i), assessments.get(i), assessments.get(i + 1)))
        .toList();
  }

  /** Returns nothing for a side that made no move. */
  public OptionalDouble accuracy(Side side) {
    return Accuracy.ofGame(moves(), side);
  }

  public long count(Side side, Predicate<ReviewedMove> kind) {
    return moves().stream().filter(move -> move.side() == side && kind.test(move)).count();
  }

  public String player(Side side) {
    return game.source().tag(side == Side.WHITE ? "White" : "Black").orElse("?");
  }

  /** Returns how the game ended, if that was on the board. */
  public Optional<Outcome> outcome() {
    return assessments.get(assessments.size() - 1).position().outcome();
  }
}

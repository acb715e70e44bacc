package org.thrice.review;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.thrice.Outcome;
import org.thrice.Side;
import org.thrice.analysis.Assessment;
import org.thrice.game.Game;
import org.thrice.game.Ply;

/**
 * A game with every position assessed.
 *
 * @param assessments of the start, and of the position after each move
 * @param puzzles empty unless they were asked for
 */
public record GameReview(Game game, List<Assessment> assessments, List<Puzzle> puzzles) {
  public List<ReviewedMove> moves() {
    List<Ply> plies = game.mainLine().plies();
    return IntStream.range(0, plies.size())
        .mapToObj(
            i -> new ReviewedMove(plies.get(i).move(), assessments.get(i), assessments.get(i + 1)))
        .toList();
  }

  public PlayerSummary summary(Side side) {
    String name = game.tag(side == Side.WHITE ? "White" : "Black").orElse("?");
    return PlayerSummary.of(name, moves().stream().filter(move -> move.side() == side).toList());
  }

  /** Returns how the game ended, if that was on the board. */
  public Optional<Outcome> outcome() {
    return assessments.get(assessments.size() - 1).position().outcome();
  }
}

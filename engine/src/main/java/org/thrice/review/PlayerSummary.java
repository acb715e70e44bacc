package org.thrice.review;

import java.util.Collections;
import java.util.List;
import java.util.OptionalDouble;
import org.thrice.Side;

/**
 * How one side played a game.
 *
 * @param accuracy none for a side that made no move
 */
public record PlayerSummary(
    String name,
    OptionalDouble accuracy,
    long inaccuracies,
    long mistakes,
    long blunders,
    long missedWins,
    long allowedWins,
    long costChecks) {
  static PlayerSummary of(String name, List<ReviewedMove> moves, Side side) {
    List<ReviewedMove> ownMoves = moves.stream().filter(move -> move.side() == side).toList();
    List<Judgement> errors = ownMoves.stream().flatMap(move -> move.judgement().stream()).toList();
    return new PlayerSummary(
        name,
        Accuracy.ofGame(moves, side),
        Collections.frequency(errors, Judgement.INACCURACY),
        Collections.frequency(errors, Judgement.MISTAKE),
        Collections.frequency(errors, Judgement.BLUNDER),
        ownMoves.stream().filter(ReviewedMove::missedWin).count(),
        ownMoves.stream().filter(ReviewedMove::allowedWin).count(),
        ownMoves.stream().filter(ReviewedMove::costCheck).count());
  }
}

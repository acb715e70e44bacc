package org.thrice.analysis;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.thrice.Engine;
import org.thrice.Limits;
import org.thrice.Move;
import org.thrice.Position;
import org.thrice.Side;

/**
 * Why a position is worth what it is.
 *
 * @param terms the handcrafted evaluation's parts, in centipawns for the side to move
 * @param threat what the opponent would play if it were its turn; none when the side to move is in
 *     check, or the opponent would have no move
 */
public record Explanation(
    Position position, Map<String, Integer> terms, Optional<Assessment> threat) {
  /** Short enough to run even after the user has stopped the analysis. */
  private static final Limits THREAT_SEARCH = Limits.none().withNodes(150_000);

  /** Explains a position in which the game goes on. */
  public static Explanation of(Position position, Engine engine) {
    Optional<Assessment> threat =
        position
            .playNull()
            .filter(turn -> !turn.legalMoves().isEmpty())
            .map(turn -> Assessment.of(turn, Analysis.of(engine, turn, THREAT_SEARCH).bestLine()));
    return new Explanation(position, engine.evaluate(position).terms(), threat);
  }

  /** Returns the position with a side to move, if that side would have a move. */
  public Optional<Position> turnOf(Side side) {
    return side == position.sideToMove() ? Optional.of(position) : threat.map(Assessment::position);
  }

  /** Returns the checks that a side could give if it were its turn. */
  public List<Move> checksAtHand(Side side) {
    return turnOf(side).stream()
        .flatMap(turn -> turn.legalMoves().stream().filter(turn::givesCheck))
        .toList();
  }
}

package org.thrice.analysis;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.thrice.Line;
import org.thrice.Move;
import org.thrice.Outcome;
import org.thrice.Position;
import org.thrice.Score;
import org.thrice.Side;
import org.thrice.Wdl;

/**
 * What a position is worth to the side to move.
 *
 * @param bestLine empty if the game is over, or if only the score of a forced win is known
 */
public record Assessment(Position position, Score score, Wdl wdl, List<Move> bestLine) {
  /** Later moves of a line are guesses, and would not fit on a terminal. */
  private static final int SHOWN_PLIES = 9;

  private static final int CERTAIN = 1000;
  private static final Wdl WIN = new Wdl(CERTAIN, 0, 0);

  public static Assessment of(Position position, Line line) {
    return new Assessment(position, line.score(), line.wdl(), line.moves());
  }

  /** Assesses a forced win in so many moves; a negative number means a forced loss. */
  public static Assessment ofForced(Position position, int moves, List<Move> line) {
    return new Assessment(position, Score.mateIn(moves), moves > 0 ? WIN : WIN.negate(), line);
  }

  public static Assessment ofFinished(Position position, Outcome outcome) {
    Optional<Side> winner = outcome.winner();
    if (winner.isEmpty()) {
      return new Assessment(position, Score.centipawns(0), new Wdl(0, CERTAIN, 0), List.of());
    }
    Wdl wdl = winner.get() == position.sideToMove() ? WIN : WIN.negate();
    return new Assessment(position, Score.mateIn(0), wdl, List.of());
  }

  /** Assesses a position in which the rules have ended the game. */
  public static Optional<Assessment> ifFinished(Position position) {
    return position.outcome().map(outcome -> ofFinished(position, outcome));
  }

  /** Tells whether the game ends here. After a draw that nobody claims, a line goes on. */
  public boolean isFinished() {
    return bestLine.isEmpty() && position.outcome().isPresent();
  }

  /** Assesses the position after the line's first move, unless the line ends there. */
  public Optional<Assessment> afterFirstMove() {
    return bestLine.size() < 2 ? Optional.empty() : Optional.of(next());
  }

  /** Assesses the position after the line's first move, by the rest of the line. */
  public Assessment next() {
    boolean winnerMoves = score.isMate() && score.value() > 0;
    Score next = winnerMoves ? Score.mateIn(1 - score.value()) : score.negate();
    List<Move> rest = bestLine.subList(1, bestLine.size());
    return new Assessment(position.play(bestLine.get(0)), next, wdl.negate(), rest);
  }

  /** Assesses the position from which a move led here, as if that move were the best. */
  public Assessment previous(Position earlier, Move move) {
    Score previous =
        isWonBy(earlier.sideToMove()) ? Score.mateIn(1 - score.value()) : score.negate();
    List<Move> line = Stream.concat(Stream.of(move), bestLine.stream()).toList();
    return new Assessment(earlier, previous, wdl.negate(), line);
  }

  /** Returns this assessment with only the shown line, for the same position with another past. */
  Assessment shownIn(Position same) {
    return new Assessment(same, score, wdl, List.copyOf(shownLine()));
  }

  /** Returns as much of the best line as people are shown: a forced win, to its end. */
  public List<Move> shownLine() {
    return score.isMate() ? bestLine : bestLine.subList(0, Math.min(SHOWN_PLIES, bestLine.size()));
  }

  public Score scoreFor(Side side) {
    return side == position.sideToMove() ? score : score.negate();
  }

  public Wdl wdlFor(Side side) {
    return side == position.sideToMove() ? wdl : wdl.negate();
  }

  /** Tells whether a side has won, or can force a win. */
  public boolean isWonBy(Side side) {
    return score.isMate() && wdlFor(side).win() > 0;
  }
}

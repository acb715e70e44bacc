package org.thrice.review;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.thrice.Move;
import org.thrice.Position;
import org.thrice.Side;
import org.thrice.analysis.Assessment;

/**
 * A move, judged by what the positions before and after it are worth.
 *
 * @param before its line is the better one, if the move is an error
 * @param after its line is the refutation
 * @param alternatives the lines of other moves that are as good as the best; looked for only to set
 *     an exercise
 */
public record ReviewedMove(
    Move move,
    Assessment before,
    Assessment after,
    Scale scale,
    Theory.Standing standing,
    List<Assessment> alternatives) {
  /** How far best play is followed to count the checks that a move gave away. */
  private static final int CHECK_HORIZON_PLIES = 6;

  ReviewedMove(Move move, Assessment before, Assessment after, Scale scale) {
    this(move, before, after, scale, Theory.Standing.UNKNOWN, List.of());
  }

  /** Returns the position in which the move was played. */
  public Position position() {
    return before.position();
  }

  public Side side() {
    return position().sideToMove();
  }

  public String san() {
    return position().san(move);
  }

  public Move bestMove() {
    return before.bestLine().get(0);
  }

  /** Returns the move itself, and then the best play against it. */
  public List<Move> refutation() {
    return Stream.concat(Stream.of(move), after.shownLine().stream()).toList();
  }

  /** Returns the lines that solve the position as an exercise, the best first. */
  public List<List<Move>> answers() {
    return Stream.concat(Stream.of(before), alternatives.stream())
        .map(Assessment::shownLine)
        .toList();
  }

  /** Returns the mover's chances with the best move, from 0 to 100. */
  public double chancesBefore() {
    return scale.chances(before, side());
  }

  public double chancesAfter() {
    return scale.chances(after, side());
  }

  /** Returns from 0 to 100 how much of the mover's chances the move kept. */
  public double accuracy() {
    return Accuracy.ofMove(chancesLost());
  }

  /** Returns nothing for a move that was good enough. */
  public Optional<Judgement> judgement() {
    if (missedWin()) {
      return Optional.of(Judgement.ofForcedWin(after.scoreFor(side()), chancesLost()));
    }
    if (allowedWin()) {
      return Optional.of(Judgement.ofForcedWin(before.scoreFor(side().opposite()), chancesLost()));
    }
    return Judgement.ofDrop(chancesLost());
  }

  public boolean isError() {
    return judgement().isPresent();
  }

  /** Tells whether this is a mistake or a blunder. */
  public boolean isSerious() {
    return judgement().filter(judgement -> judgement != Judgement.INACCURACY).isPresent();
  }

  /** Returns why the move is an error, if it is one. */
  public Optional<Reason> reason() {
    return judgement().map(judgement -> Diagnosis.of(this));
  }

  public boolean missedWin() {
    return !isBest() && before.isWonBy(side()) && !after.isWonBy(side());
  }

  public boolean allowedWin() {
    return !isBest() && !before.isWonBy(side().opposite()) && after.isWonBy(side().opposite());
  }

  /**
   * Tells whether this is an error that soon gives the opponent a check more than the best move.
   */
  public boolean costCheck() {
    if (!isError()) {
      return false;
    }
    boolean winsOutright = before.isWonBy(side());
    int plies = Math.min(CHECK_HORIZON_PLIES, before.bestLine().size());
    int horizon = winsOutright ? CHECK_HORIZON_PLIES : plies;
    return checksConceded(after, horizon - 1) > checksConceded(before, horizon);
  }

  double chancesLost() {
    return isBest() ? 0 : Math.max(0, chancesBefore() - chancesAfter());
  }

  /** The engine's own choice is never blamed for what it sees only a move later. */
  boolean isBest() {
    return bestMove().equals(move);
  }

  ReviewedMove with(Theory.Standing newStanding, List<Assessment> newAlternatives) {
    return new ReviewedMove(move, before, after, scale, newStanding, newAlternatives);
  }

  private int checksConceded(Assessment from, int plies) {
    List<Move> line = from.bestLine().stream().limit(plies).toList();
    return Step.endOf(from.position(), line).checksGiven(side().opposite());
  }
}

package org.thrice.review;

import java.util.List;
import java.util.Optional;
import org.thrice.Move;
import org.thrice.Position;
import org.thrice.Side;
import org.thrice.analysis.Assessment;

/** A move of a game, judged by what the positions before and after it are worth. */
public record ReviewedMove(Move move, Assessment before, Assessment after) {
  /** How far best play is followed to count the checks that a move gave away. */
  private static final int CHECK_HORIZON_PLIES = 6;

  public Side side() {
    return before.position().sideToMove();
  }

  public String san() {
    return before.position().san(move);
  }

  /** Returns from 0 to 100 how much of the mover's chances the move kept. */
  public double accuracy() {
    return Accuracy.ofMove(100 * expectedScoreLost());
  }

  /** Returns nothing for a move that was good enough. */
  public Optional<Judgement> judgement() {
    if (missedWin()) {
      return Optional.of(Judgement.ofForcedWin(after.scoreFor(side())));
    }
    if (allowedWin()) {
      return Optional.of(Judgement.ofForcedWin(before.scoreFor(side().opposite())));
    }
    return Judgement.ofDrop(expectedScoreLost());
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
    if (judgement().isEmpty()) {
      return false;
    }
    boolean winsOutright = before.isWonBy(side());
    int plies = Math.min(CHECK_HORIZON_PLIES, before.bestLine().size());
    int horizon = winsOutright ? CHECK_HORIZON_PLIES : plies;
    return checksConceded(after, horizon - 1) > checksConceded(before, horizon);
  }

  private int checksConceded(Assessment from, int plies) {
    List<Move> line = from.bestLine();
    Position position = from.position();
    for (Move next : line.subList(0, Math.min(plies, line.size()))) {
      position = position.play(next);
    }
    return position.checksGiven(side().opposite());
  }

  /** The engine's own choice is never blamed for what it sees only a move later. */
  private boolean isBest() {
    return before.bestLine().isEmpty() || before.bestLine().get(0).equals(move);
  }

  private double expectedScoreLost() {
    double lost = before.wdlFor(side()).expectedScore() - after.wdlFor(side()).expectedScore();
    return isBest() ? 0 : Math.max(0, lost);
  }
}

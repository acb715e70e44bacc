package org.thrice.book;

import org.thrice.Score;
import org.thrice.Wdl;

/**
 * The score and the chances of a move or a position, for the side to move.
 *
 * @param proved whether the score is a forced win or loss that the solver has proved; it may be
 *     shorter than the score says. Any other score, a mate too, is the search's opinion
 */
public record Worth(Score score, Wdl wdl, boolean proved) {
  private static final int CERTAIN = 1000;
  private static final int MATE_RANK = 100_000;
  private static final int PROVED_RANK = 200_000;

  /** The worth of a repetition. */
  public static final Worth DRAW = new Worth(Score.centipawns(0), new Wdl(0, CERTAIN, 0), false);

  /** Returns a proved win within so many of the winner's moves, or if negative a proved loss. */
  public static Worth provedIn(int moves) {
    Wdl win = new Wdl(CERTAIN, 0, 0);
    return new Worth(Score.mateIn(moves), moves > 0 ? win : win.negate(), true);
  }

  /** Returns the worth of the move that led to a position with this worth. */
  public Worth backedUp() {
    boolean wins = score.isMate() && score.value() < 0;
    return new Worth(wins ? Score.mateIn(1 - score.value()) : score.negate(), wdl.negate(), proved);
  }

  /**
   * Returns the worth of a position whose best known move has this worth. One move proves a win,
   * but a loss is proved only when every move is.
   */
  public Worth asBest(boolean allMovesKnown) {
    return isProvedLoss() && !allMovesKnown ? new Worth(score, wdl, false) : this;
  }

  public boolean isProvedWin() {
    return proved && score.value() > 0;
  }

  public boolean isProvedLoss() {
    return proved && score.value() < 0;
  }

  /** Tells whether this is proved, and the other is not, or only as a longer win or loss. */
  public boolean isBetterProofThan(Worth other) {
    boolean contradicts = other.proved && isProvedWin() != other.isProvedWin();
    return proved && !contradicts && Math.abs(rank()) > Math.abs(other.rank());
  }

  /** Returns the centipawns, or for a mate a number beyond them, and beyond that for a proof. */
  public int rank() {
    if (!score.isMate()) {
      return score.value();
    }
    return Integer.signum(score.value()) * (proved ? PROVED_RANK : MATE_RANK) - score.value();
  }
}

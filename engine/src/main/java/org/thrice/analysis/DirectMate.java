package org.thrice.analysis;

import java.util.Optional;
import org.thrice.Solution;
import org.thrice.Solver;
import org.thrice.game.EpdRecord;
import org.thrice.io.Printable;

/** EPD's {@code dm}: the claim that the fastest forced win takes this many moves. */
public record DirectMate(int moves) {
  /** What the solver makes of the claim. */
  public enum Finding {
    CONFIRMED,
    FASTER_WIN,
    NO_SUCH_WIN,
    NOT_SETTLED
  }

  /** Throws {@link IllegalArgumentException} if the record's {@code dm} is no possible length. */
  public static Optional<DirectMate> of(EpdRecord record) {
    return record.text("dm").map(DirectMate::parse);
  }

  public Finding check(Solution solution) {
    int winWithin = solution.winWithin().orElse(Integer.MAX_VALUE);
    if (winWithin < moves) {
      return Finding.FASTER_WIN;
    }
    if (solution.noWinWithin() >= moves) {
      return Finding.NO_SUCH_WIN;
    }
    boolean proved = winWithin == moves && solution.noWinWithin() == moves - 1;
    return proved ? Finding.CONFIRMED : Finding.NOT_SETTLED;
  }

  private static DirectMate parse(String text) {
    int moves = text.matches("\\d{1,3}") ? Integer.parseInt(text) : 0;
    if (moves < 1 || moves > Solver.MAX_MOVES) {
      throw new IllegalArgumentException(
          "dm must be from 1 to " + Solver.MAX_MOVES + ", not " + Printable.quote(text));
    }
    return new DirectMate(moves);
  }
}

package org.thrice.lab.selfplay;

import java.util.SplittableRandom;
import org.thrice.board.Board;
import org.thrice.board.Rules;
import org.thrice.board.Setup;

/**
 * The positions from which self-play games set out, before their random plies.
 *
 * @param fiveCheckShare of the games
 * @param chess960Share of the games, of either variant
 */
record Starts(double fiveCheckShare, double chess960Share) {
  private static final double UNEVEN_COUNTERS_SHARE = 0.15;

  Board draw(SplittableRandom random) {
    int checks = random.nextDouble() < fiveCheckShare ? 5 : 3;
    boolean chess960 = random.nextDouble() < chess960Share;
    Setup setup = new Setup(new Rules(checks, chess960));
    Chess960.arrange(setup, chess960 ? random.nextInt(Chess960.STARTS) : Chess960.ORDINARY);
    if (random.nextDouble() < UNEVEN_COUNTERS_SHARE) {
      setup.whiteChecksLeft -= random.nextInt(checks);
      setup.blackChecksLeft -= random.nextInt(checks);
    }
    return setup.toBoard();
  }
}

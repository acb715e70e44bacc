package org.thrice.search;

import java.util.Arrays;
import org.thrice.board.Board;
import org.thrice.board.CheckFinder;
import org.thrice.board.MoveGenerator;
import org.thrice.eval.policy.Policy;

/** How the moves of a position look to a person who has not calculated anything yet. */
final class FirstGlance {
  private final Board position;
  private final CheckFinder checks;
  private final Policy policy;
  private final int mostNatural;

  FirstGlance(Board position) {
    this.position = position;
    checks = CheckFinder.of(position, position.sideToMove());
    policy = new Policy(position);
    policy.prepare();
    mostNatural =
        Arrays.stream(MoveGenerator.legalMoves(position))
            .filter(move -> !isForcing(move))
            .map(policy::of)
            .max()
            .orElse(0);
  }

  /** Captures, promotions and checks always catch the eye. */
  boolean isForcing(int move) {
    return position.isNoisy(move) || checks.givesCheck(move);
  }

  /** Returns the logits by which a move is less natural than the most natural quiet one. */
  double oddness(int move) {
    return isForcing(move) ? 0 : (double) (mostNatural - policy.of(move)) / Policy.SCALE;
  }
}

package org.thrice.review;

import java.util.Optional;
import java.util.stream.Stream;
import org.thrice.Score;
import org.thrice.game.Nag;
import org.thrice.notation.Nags;

/** How bad a move was, in the steps that players know from Lichess. */
public enum Judgement {
  INACCURACY(5, 6),
  MISTAKE(10, 2),
  BLUNDER(15, 4);

  /** With a lead of more centipawns than this, a forced win adds little. */
  private static final int NEARLY_DECIDED = 700;

  /** With a lead of this many centipawns, a forced win adds next to nothing. */
  private static final int DECIDED = 1000;

  /** The least fall in chances, which run from 0 to 100. */
  final double drop;

  private final int nag;

  Judgement(double drop, int nag) {
    this.drop = drop;
    this.nag = nag;
  }

  /** Returns the NAG that marks such a move. */
  public Nag nag() {
    return new Nag(nag);
  }

  /** Returns {@code ?!}, {@code ?} or {@code ??}. */
  public String mark() {
    return Nags.sign(nag);
  }

  /** Tells whether a NAG marks a move as bad. */
  public static boolean isMark(Nag nag) {
    return Stream.of(values()).anyMatch(judgement -> judgement.nag().equals(nag));
  }

  static Optional<Judgement> ofDrop(double chancesLost) {
    Judgement worst = null;
    for (Judgement judgement : values()) {
      if (chancesLost >= judgement.drop) {
        worst = judgement;
      }
    }
    return Optional.ofNullable(worst);
  }

  /** Judges a forced win that was missed or allowed, given the winner's score without it. */
  static Judgement ofForcedWin(Score otherwise, double chancesLost) {
    if (otherwise.isMate() || otherwise.value() <= NEARLY_DECIDED) {
      return BLUNDER;
    }
    Judgement least = otherwise.value() < DECIDED ? MISTAKE : INACCURACY;
    return ofDrop(Math.max(least.drop, chancesLost)).orElseThrow();
  }
}

package org.thrice.search;

import java.util.List;
import java.util.SplittableRandom;
import org.thrice.board.Board;
import org.thrice.board.Moves;

/**
 * Weak play with a person's faults: looking only a little way ahead, judging roughly, considering
 * only the moves that catch the eye, and now and then not asking what the opponent can reply. A
 * move that wins on the spot is never missed.
 */
public final class Skill {
  public static final int FULL_STRENGTH = 20;

  /** The measured ratings of levels 0, 5, 10, 15 and 19; docs/measurements.md has the method. */
  private static final int[] RATINGS = {1050, 1480, 1930, 2410, 2670};

  private static final int[] RATED_LEVELS = {0, 5, 10, 15, 19};

  // Clients refuse a value outside the declared range, so this range may widen but never shrink.
  public static final int MIN_ELO = 930;
  public static final int MAX_ELO = 2670;

  private static final double LEVELS_PER_PLY = 4;

  /** The spread of misjudgement at level 0, in evaluation units. */
  private static final double MAX_NOISE = 320;

  /** The share of moves on which level 0 doesn't ask what the opponent can reply. */
  private static final double MAX_OVERSIGHT_RATE = 0.85;

  // As the level rises, oversights die out sooner than misjudgement.
  private static final double NOISE_EXPONENT = 1.5;
  private static final double OVERSIGHT_EXPONENT = 3;

  /** In an oversight, no move looks worse than the best by more than this. */
  private static final int OVERSIGHT_BLINDNESS = 150;

  /** How much a capture or a check is overrated, as a share of the noise. */
  private static final double FORCING_APPEAL = 0.3;

  /** How much a quiet move is underrated for each unit of its oddness, as a share of the noise. */
  private static final double ODDNESS_COST = 0.4;

  /** A move that is odder than this, such as 1. a4, is played only if the search finds it best. */
  private static final double MAX_ODDNESS = 4;

  private final double level;
  private final double leastNoise;
  private final SplittableRandom random;

  /** Judges at least as roughly as {@code leastNoise} says, which varies a strong level's play. */
  Skill(double level, double leastNoise, SplittableRandom random) {
    this.level = level;
    this.leastNoise = leastNoise;
    this.random = random;
  }

  /** Returns the level, often a fraction, that plays at a rating or comes nearest to it. */
  public static double levelForElo(int wantedElo) {
    int elo = Math.max(RATINGS[0], Math.min(RATINGS[RATINGS.length - 1], wantedElo));
    int upper = 1;
    while (upper < RATINGS.length - 1 && RATINGS[upper] < elo) {
      upper++;
    }
    double share = (double) (elo - RATINGS[upper - 1]) / (RATINGS[upper] - RATINGS[upper - 1]);
    return RATED_LEVELS[upper - 1] + share * (RATED_LEVELS[upper] - RATED_LEVELS[upper - 1]);
  }

  /** Every move is given a score, from a shallow search. */
  Request restrict(Request request) {
    int depth = 1 + (int) (level / LEVELS_PER_PLY + random.nextDouble());
    return new Request(
        Math.min(request.depth(), depth),
        request.nodes(),
        request.softNodes(),
        request.time(),
        Moves.MAX_PER_POSITION,
        request.rootMoves());
  }

  Variation choose(Board position, List<Variation> lines) {
    Variation best = lines.get(0);
    if (lines.size() == 1 || best.score() == Scores.winAt(1)) {
      return best;
    }
    double noise = Math.max(leastNoise, MAX_NOISE * Math.pow(weakness(), NOISE_EXPONENT));
    int floor = overlooksReplies() ? best.score() - OVERSIGHT_BLINDNESS : -Scores.INFINITE;
    FirstGlance glance = new FirstGlance(position);
    Variation chosen = best;
    double chosenImpression = Double.NEGATIVE_INFINITY;
    for (Variation line : lines) {
      int move = line.moves().get(0);
      boolean considered = glance.oddness(move) <= MAX_ODDNESS || line.equals(best);
      double error = random.nextGaussian() + appeal(glance, move);
      double impression = Math.max(line.score(), floor) + noise * error;
      if (considered && impression > chosenImpression) {
        chosen = line;
        chosenImpression = impression;
      }
    }
    return chosen;
  }

  private double weakness() {
    return 1 - level / FULL_STRENGTH;
  }

  private boolean overlooksReplies() {
    return random.nextDouble() < MAX_OVERSIGHT_RATE * Math.pow(weakness(), OVERSIGHT_EXPONENT);
  }

  private static double appeal(FirstGlance glance, int move) {
    return glance.isForcing(move) ? FORCING_APPEAL : -ODDNESS_COST * glance.oddness(move);
  }
}

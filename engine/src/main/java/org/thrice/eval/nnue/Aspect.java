package org.thrice.eval.nnue;

import java.util.Arrays;

/**
 * Something about one side's play that a single hidden layer could hardly work out from the pieces'
 * squares, since it depends on open lines. {@link Aspects} answers each aspect's few questions, and
 * the answers, read as the digits of a number, are its <em>state</em>: one input of the network.
 */
public enum Aspect {
  /** Checks left; then whether a knight, bishop, rook, queen has no, an unsafe or a safe check. */
  CHECKS(3, 3, 3, 3, 3),

  /** Checks left; a queen; the undefended squares for a diagonal, straight and knight's check. */
  EXPOSURE(3, 2, 4, 4, 3),

  /** Checks left; the attacked, the weak and the free squares beside the enemy king; blockers. */
  SIEGE(3, 5, 3, 3, 3),

  /** The enemy pawns, minor pieces, rooks and queens that can be won; the men under attack. */
  THREATS(3, 3, 2, 2, 4),

  /** The squares where knights, bishops, rooks and queens can go and not meet a pawn's attack. */
  MOBILITY(4, 4, 4, 4),

  /**
   * Checks left; all checks, and the safe ones; one that captures, touches, is backed; a pawn's.
   */
  CHECK_KINDS(3, 4, 3, 2, 2, 2, 2),

  /** Checks left; whether a knight, bishop, rook, queen can threaten a check, and do so safely. */
  APPROACHES(3, 3, 3, 3, 4),

  /**
   * Checks left; the queen's safe approaches, her forks; others' safe and backed ones; a pawn's.
   */
  APPROACH_KINDS(3, 4, 3, 4, 2, 2),

  /**
   * Checks left; the three squares before the enemy king, from the edge in; whether it can castle.
   */
  SHELTER(3, 4, 4, 4, 3);

  public static final int COUNT = values().length;

  /** The states of all aspects together. */
  public static final int STATES = SHELTER.firstState() + SHELTER.states();

  /** Files of format 1 know only the first five aspects, which have this many states. */
  public static final int STATES_IN_FORMAT_1 = CHECK_KINDS.firstState();

  @SuppressWarnings("ImmutableEnumChecker") // It is private, and never written.
  private final int[] answers;

  Aspect(int... answers) {
    this.answers = answers;
  }

  /** Returns the aspect that a state, numbered among those of all aspects, belongs to. */
  public static Aspect ofState(int state) {
    return Arrays.stream(values())
        .filter(aspect -> state < aspect.firstState() + aspect.states())
        .findFirst()
        .orElseThrow();
  }

  public boolean beginsWithChecksLeft() {
    return this != THREATS && this != MOBILITY;
  }

  public int states() {
    int states = 1;
    for (int count : answers) {
      states *= count;
    }
    return states;
  }

  /** Returns where this aspect's states begin among those of all aspects. */
  public int firstState() {
    int first = 0;
    for (int i = 0; i < ordinal(); i++) {
      first += values()[i].states();
    }
    return first;
  }

  /** Takes one of this aspect's states, counted from 0, apart into its answers. */
  public int[] answersOf(int state) {
    int[] digits = new int[answers.length];
    int rest = state;
    for (int i = answers.length - 1; i >= 0; i--) {
      digits[i] = rest % answers[i];
      rest /= answers[i];
    }
    return digits;
  }
}

package org.thrice.eval.nnue;

import java.util.Arrays;
import org.thrice.board.Board;
import org.thrice.board.Color;
import org.thrice.board.Square;
import org.thrice.eval.Army;

/**
 * Finds the states of a position's {@link Aspect}s. They are numbered through all the aspects of a
 * shape, as its rows are. It serves one thread.
 */
public final class AspectInputs {
  private static final int ABSENT = -1;

  private final Army white = new Army();
  private final Army black = new Army();
  private final Attacker byWhite = new Attacker(Color.WHITE, white, black);
  private final Attacker byBlack = new Attacker(Color.BLACK, black, white);

  /** By ordinal, each aspect's first state, unless the network lacks it. */
  private final int[] firstStates = new int[Aspect.values().length];

  /** White's states, then Black's. There is room for one of each man, and for the other aspects. */
  private final int[] states = new int[2 * Square.COUNT];

  private int whiteCount;
  private int count;

  /** The first state of the aspect that is being asked. */
  private int base;

  public AspectInputs(Features features) {
    Arrays.fill(firstStates, ABSENT);
    for (int i = 0; i < features.shape().aspects().size(); i++) {
      firstStates[features.shape().aspects().get(i).ordinal()] =
          features.aspectRow(0, i) - features.aspectRow(0, 0);
    }
  }

  /** Lends the list, in which each side has a stretch from {@link #start} to {@link #end}. */
  public int[] states() {
    return states;
  }

  public int start(int color) {
    return color == Color.WHITE ? 0 : whiteCount;
  }

  public int end(int color) {
    return color == Color.WHITE ? whiteCount : count;
  }

  /** Lists the states of a position, and returns how many there are. */
  public int find(Board board) {
    white.fill(board, Color.WHITE);
    black.fill(board, Color.BLACK);
    count = 0;
    askAll(board, byWhite);
    whiteCount = count;
    askAll(board, byBlack);
    return count;
  }

  /** Takes a state from the aspect that is being asked. */
  void add(int state) {
    states[count++] = base + state;
  }

  /** In a loop these calls would be virtual. Written out, they are compiled as one. */
  private void askAll(Board board, Attacker side) {
    side.survey(board);
    ask(Aspect.CHECKS, board, side);
    ask(Aspect.EXPOSURE, board, side);
    ask(Aspect.SIEGE, board, side);
    ask(Aspect.THREATS, board, side);
    ask(Aspect.MOBILITY, board, side);
    ask(Aspect.CHECK_KINDS, board, side);
    ask(Aspect.APPROACHES, board, side);
    ask(Aspect.APPROACH_KINDS, board, side);
    ask(Aspect.SHELTER, board, side);
    ask(Aspect.FORCES, board, side);
    ask(Aspect.VICTIMS, board, side);
  }

  private void ask(Aspect aspect, Board board, Attacker side) {
    base = firstStates[aspect.ordinal()];
    if (base != ABSENT) {
      aspect.answer(board, side, this);
    }
  }
}

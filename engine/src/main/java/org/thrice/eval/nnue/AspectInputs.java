package org.thrice.eval.nnue;

import java.util.Arrays;
import org.thrice.board.Board;
import org.thrice.board.Color;
import org.thrice.board.Square;
import org.thrice.eval.Army;

/** Finds the rows of weights that a position's {@link Aspect}s switch on. It serves one thread. */
public final class AspectInputs {
  private static final int ABSENT = -1;

  private final Army white = new Army();
  private final Army black = new Army();
  private final Attacker byWhite = new Attacker(Color.WHITE, white, black);
  private final Attacker byBlack = new Attacker(Color.BLACK, black, white);

  /** By ordinal, each aspect's first row as the viewer's own, unless the network lacks it. */
  private final int[] firstRows = new int[Aspect.values().length];

  /** How much further on the same state's row is, as the opponent's. */
  private final int toOpponent;

  /** The rows in White's view, and from {@link #listStart} in Black's. */
  private final int[] rows;

  private int count;

  // What is added to a state of the aspect that is being asked, for each view.
  private int whiteBase;
  private int blackBase;

  public AspectInputs(Features features) {
    Arrays.fill(firstRows, ABSENT);
    for (int i = 0; i < features.shape().aspects().size(); i++) {
      firstRows[features.shape().aspects().get(i).ordinal()] = features.aspectRow(0, i);
    }
    toOpponent = features.aspectRow(1, 0) - features.aspectRow(0, 0);
    rows = new int[listStart(2)];
  }

  /** Returns where a viewer's list begins among the {@link #rows}. */
  public static int listStart(int viewer) {
    // There is room for a state of each man, and for the other aspects.
    return viewer * 2 * Square.COUNT;
  }

  /** Lends both viewers' lists. */
  public int[] rows() {
    return rows;
  }

  /** Lists the rows of a position, and returns the length of each list. */
  public int find(Board board) {
    white.fill(board, Color.WHITE);
    black.fill(board, Color.BLACK);
    count = 0;
    askAll(board, byWhite);
    askAll(board, byBlack);
    return count;
  }

  /** Takes a state from the aspect that is being asked. */
  void add(int state) {
    rows[listStart(Color.WHITE) + count] = whiteBase + state;
    rows[listStart(Color.BLACK) + count] = blackBase + state;
    count++;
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
    int firstRow = firstRows[aspect.ordinal()];
    if (firstRow != ABSENT) {
      whiteBase = firstRow + side.color * toOpponent;
      blackBase = firstRow + side.enemy * toOpponent;
      aspect.answer(board, side, this);
    }
  }
}

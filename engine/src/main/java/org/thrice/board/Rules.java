package org.thrice.board;

/**
 * What tells one variant from another.
 *
 * @param checksToWin how many checks win the game, or 0 if checks are not counted
 * @param chess960 whether king and rooks may castle from any files, written "king takes rook"
 */
public record Rules(int checksToWin, boolean chess960) {
  /** The checks left to a side when they are not counted: more than any variant starts with. */
  public static final int UNCOUNTED = 7;

  public static final Rules THREE_CHECK = new Rules(3, false);
  public static final Rules FIVE_CHECK = new Rules(5, false);
  public static final Rules CHESS = new Rules(0, false);

  public boolean countsChecks() {
    return checksToWin > 0;
  }

  public int checksLeftAtStart() {
    return countsChecks() ? checksToWin : UNCOUNTED;
  }
}

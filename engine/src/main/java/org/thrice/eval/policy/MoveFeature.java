package org.thrice.eval.policy;

import java.util.Arrays;
import org.thrice.board.Piece;
import org.thrice.board.Square;

/** The tables of a {@link Policy}. A quiet move takes one weight from each. */
public enum MoveFeature {
  /** By whether our king is on a wing, by piece type, and by the target as that king sees it. */
  TARGET_NEAR_OWN_KING(2 * 8 * Square.COUNT),
  ORIGIN_NEAR_OWN_KING(2 * 8 * Square.COUNT),

  /** The same for the enemy king. */
  TARGET_NEAR_ENEMY_KING(2 * 8 * Square.COUNT),
  ORIGIN_NEAR_ENEMY_KING(2 * 8 * Square.COUNT),

  /** By piece type, its danger before and after, and whether it blocks one of our sliders. */
  SAFETY(Piece.TYPES * 4 * 4 * 2),

  /** By piece type, danger after, checks left, checks threatened, and pressure on the king. */
  KING_ATTACK(Piece.TYPES * 4 * 3 * 4 * 3 * 2),

  /** By piece type, danger after, the men that it threatens, a man that it saves, and mobility. */
  PIECE_PLAY(Piece.TYPES * 4 * 3 * 2 * 4),

  /** By piece type, and what its attacks gain and give up by the move. */
  CHANGE(Piece.TYPES * 2 * 2 * 4 * 4 * 4),

  /** By piece type, the target's rank, and the pawns around the target and on its file. */
  PAWN_STRUCTURE(Piece.TYPES * 8 * 4 * 4 * 2 * 2 * 2 * 2 * 2),

  /** By piece type, the enemy's checks left and at hand, and what the move does against them. */
  KING_DEFENCE(Piece.TYPES * 3 * 3 * 3 * 3 * 2);

  public static final int COUNT = values().length;

  /** The number of weights in all tables. */
  public static final int WEIGHTS = KING_DEFENCE.offset() + KING_DEFENCE.size;

  private final int size;

  MoveFeature(int size) {
    this.size = size;
  }

  /** Returns where this table starts among all weights. */
  int offset() {
    return Arrays.stream(values()).limit(ordinal()).mapToInt(earlier -> earlier.size).sum();
  }
}

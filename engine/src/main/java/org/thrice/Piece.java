package org.thrice;

import org.thrice.notation.Names;

/**
 * A piece of one side.
 *
 * @param side its colour
 * @param type its kind
 */
public record Piece(Side side, Type type) {
  /** The kinds of pieces. */
  public enum Type {
    PAWN,
    KNIGHT,
    BISHOP,
    ROOK,
    QUEEN,
    KING
  }

  /** Returns the letter in a FEN, which is upper case for White. */
  public char letter() {
    return Names.piece(org.thrice.board.Piece.of(side.ordinal(), type.ordinal()));
  }

  static Piece of(int packed) {
    return new Piece(
        Side.of(org.thrice.board.Piece.color(packed)),
        Type.values()[org.thrice.board.Piece.type(packed)]);
  }
}

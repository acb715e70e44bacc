package org.thrice;

import java.util.Optional;
import org.thrice.board.Moves;
import org.thrice.board.Rules;
import org.thrice.notation.UciMoves;

/** A move, as a {@link Position} lists or parses it. Immutable. */
public final class Move {
  final int packed;
  private final Rules rules;

  Move(int packed, Rules rules) {
    this.packed = packed;
    this.rules = rules;
  }

  /** Returns the square that the piece leaves; in castling, the king's. */
  public Square from() {
    return Square.all().get(Moves.from(packed));
  }

  /** Returns the square that the piece lands on; in castling, the king's, even in Chess960. */
  public Square to() {
    return Square.all().get(isCastling() ? Moves.castledKing(packed) : Moves.to(packed));
  }

  /** Returns what a pawn becomes, if it promotes. */
  public Optional<Piece.Type> promotion() {
    return Moves.isPromotion(packed)
        ? Optional.of(Piece.Type.values()[Moves.promotionType(packed)])
        : Optional.empty();
  }

  /** Tells whether the move castles. */
  public boolean isCastling() {
    return Moves.isCastling(packed);
  }

  /** Returns the move in UCI: {@code e7e8q}. Castling is {@code e1g1}, in Chess960 {@code e1h1}. */
  public String uci() {
    return UciMoves.format(packed, rules);
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Move move && move.packed == packed;
  }

  @Override
  public int hashCode() {
    return packed;
  }

  @Override
  public String toString() {
    return uci();
  }
}

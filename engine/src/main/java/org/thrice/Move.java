package org.thrice;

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

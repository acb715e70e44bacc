package org.thrice.eval.handcrafted;

import org.thrice.board.Piece;

/** The squares that one side attacks, gathered piece by piece. */
final class AttackMap {
  final long[] byType = new long[Piece.TYPES];

  /** The squares that anything but the king attacks. */
  long byMen;

  long twice;

  /** How many pieces attack the enemy king's ring. */
  int ringAttackers;

  long all() {
    return byMen | byType[Piece.KING];
  }

  void start(long pawnAttacks, long kingAttacks) {
    byType[Piece.PAWN] = pawnAttacks;
    byType[Piece.KING] = kingAttacks;
    byMen = pawnAttacks;
    twice = pawnAttacks & kingAttacks;
    ringAttackers = 0;
  }

  void add(long attacks) {
    twice |= all() & attacks;
    byMen |= attacks;
  }
}

package org.thrice.eval;

import org.thrice.board.Piece;

/** What one side attacks, gathered while its pieces are scored and used again for the kings. */
final class Coverage {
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

  /** Adds what all the pieces of one type attack. */
  void set(int type, long attacks) {
    byType[type] = attacks;
    add(attacks);
  }

  void add(long attacks) {
    twice |= all() & attacks;
    byMen |= attacks;
  }
}

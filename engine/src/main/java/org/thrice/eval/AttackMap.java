package org.thrice.eval;

import org.thrice.board.Piece;

/** What one side attacks, gathered while its pieces are scored and used again for the kings. */
public final class AttackMap {
  public final long[] byType = new long[Piece.TYPES];

  /** The squares that anything but the king attacks. */
  public long byMen;

  public long twice;

  /** How many pieces attack the enemy king's ring. */
  public int ringAttackers;

  public long all() {
    return byMen | byType[Piece.KING];
  }

  public void start(long pawnAttacks, long kingAttacks) {
    byType[Piece.PAWN] = pawnAttacks;
    byType[Piece.KING] = kingAttacks;
    byMen = pawnAttacks;
    twice = pawnAttacks & kingAttacks;
    ringAttackers = 0;
  }

  /** Adds what all the pieces of one type attack. */
  public void set(int type, long attacks) {
    byType[type] = attacks;
    add(attacks);
  }

  public void add(long attacks) {
    twice |= all() & attacks;
    byMen |= attacks;
  }
}

package org.thrice.eval;

import org.thrice.board.Attacks;
import org.thrice.board.Bitboards;
import org.thrice.board.Board;
import org.thrice.board.Fills;
import org.thrice.board.Piece;

/** The squares that one side attacks. */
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

  /** Maps all of a side's attacks at once. */
  public void fill(Board board, int color) {
    long occupied = board.occupied();
    long knights = Fills.knights(board.pieces(color, Piece.KNIGHT));
    long bishops = 0;
    long rooks = 0;
    long queens = 0;
    for (long rest = board.pieces(color, Piece.BISHOP); rest != 0; rest &= rest - 1) {
      bishops |= Attacks.bishop(Bitboards.first(rest), occupied);
    }
    for (long rest = board.pieces(color, Piece.ROOK); rest != 0; rest &= rest - 1) {
      rooks |= Attacks.rook(Bitboards.first(rest), occupied);
    }
    for (long rest = board.pieces(color, Piece.QUEEN); rest != 0; rest &= rest - 1) {
      int square = Bitboards.first(rest);
      queens |= Attacks.bishop(square, occupied) | Attacks.rook(square, occupied);
    }
    start(
        Attacks.pawns(color, board.pieces(color, Piece.PAWN)),
        Attacks.king(board.kingSquare(color)));
    set(Piece.KNIGHT, knights);
    set(Piece.BISHOP, bishops);
    set(Piece.ROOK, rooks);
    set(Piece.QUEEN, queens);
  }

  public void start(long pawnAttacks, long kingAttacks) {
    byType[Piece.PAWN] = pawnAttacks;
    byType[Piece.KING] = kingAttacks;
    byMen = pawnAttacks;
    twice = pawnAttacks & kingAttacks;
    ringAttackers = 0;
  }

  /** Adds what all the pieces of one type attack. */
  private void set(int type, long attacks) {
    byType[type] = attacks;
    add(attacks);
  }

  public void add(long attacks) {
    twice |= all() & attacks;
    byMen |= attacks;
  }
}

package org.thrice.eval;

import org.thrice.board.Attacks;
import org.thrice.board.Bitboards;
import org.thrice.board.Board;
import org.thrice.board.Fills;
import org.thrice.board.Piece;

/**
 * One side's men, and the squares that they attack. The network's aspects and the policy read these
 * sets many times over, and a field is quicker to read than an array.
 */
public final class Army {
  public long pawns;
  public long knights;
  public long bishops;
  public long rooks;
  public long queens;
  public long king;
  public long men;

  public long byPawns;
  public long byKnights;
  public long byBishops;
  public long byRooks;
  public long byQueens;
  public long byKing;

  /** The squares that anything but the king attacks. */
  public long byMen;

  public long byAny;

  /** The squares that two kinds of men attack. */
  public long twice;

  /** Takes in a side of the position on a board. */
  public void fill(Board board, int color) {
    pawns = board.pieces(color, Piece.PAWN);
    knights = board.pieces(color, Piece.KNIGHT);
    bishops = board.pieces(color, Piece.BISHOP);
    rooks = board.pieces(color, Piece.ROOK);
    queens = board.pieces(color, Piece.QUEEN);
    king = board.pieces(color, Piece.KING);
    men = board.ofColor(color);

    long occupied = board.occupied();
    byPawns = Attacks.pawns(color, pawns);
    byKnights = Fills.knights(knights);
    byBishops = diagonalAttacks(bishops, occupied);
    byRooks = straightAttacks(rooks, occupied);
    byQueens = diagonalAttacks(queens, occupied) | straightAttacks(queens, occupied);
    byKing = Attacks.king(kingSquare());

    long byMinors = byKnights | byBishops;
    long byMajors = byRooks | byQueens;
    byMen = byPawns | byMinors | byMajors;
    byAny = byMen | byKing;
    twice =
        (byKnights & byBishops)
            | (byRooks & byQueens)
            | (byMinors & byMajors)
            | (byPawns & (byMinors | byMajors))
            | (byKing & byMen);
  }

  public int kingSquare() {
    return Bitboards.first(king);
  }

  private static long diagonalAttacks(long sliders, long occupied) {
    long attacks = 0;
    for (long rest = sliders; rest != 0; rest &= rest - 1) {
      attacks |= Attacks.bishop(Bitboards.first(rest), occupied);
    }
    return attacks;
  }

  private static long straightAttacks(long sliders, long occupied) {
    long attacks = 0;
    for (long rest = sliders; rest != 0; rest &= rest - 1) {
      attacks |= Attacks.rook(Bitboards.first(rest), occupied);
    }
    return attacks;
  }
}

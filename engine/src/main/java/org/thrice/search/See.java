package org.thrice.search;

import static org.thrice.board.Bitboards.bit;

import org.thrice.board.Board;
import org.thrice.board.Color;
import org.thrice.board.Moves;
import org.thrice.board.Piece;

/** Static exchange evaluation: what a move wins once all captures on its square are played out. */
final class See {
  /** By piece type; the last is for an empty square. */
  private static final int[] VALUES = {100, 330, 330, 500, 1000, 0, 0};

  private See() {}

  /** Returns the material that a move wins before any recapture. */
  static int gain(Board board, int move) {
    int captured = VALUES[Piece.type(board.pieceAt(Moves.to(move)))];
    if (Moves.isNormal(move)) {
      return captured;
    }
    if (Moves.isPromotion(move)) {
      return captured + VALUES[Moves.promotionType(move)] - VALUES[Piece.PAWN];
    }
    return Moves.isEnPassant(move) ? VALUES[Piece.PAWN] : 0;
  }

  /** Tells whether a move wins at least {@code threshold}. Pins are not considered. */
  static boolean isAtLeast(Board board, int move, int threshold) {
    int from = Moves.from(move);
    int exposed =
        Moves.isPromotion(move) ? Moves.promotionType(move) : Piece.type(board.pieceAt(from));
    int surplus = gain(board, move) - threshold;
    if (surplus < 0 || surplus >= VALUES[exposed]) {
      return surplus >= 0;
    }
    int square = Moves.to(move);
    long occupied = board.occupied() ^ bit(from);
    int mover = board.sideToMove();
    // The side that captures next is behind by `deficit`, and gets ahead by taking the piece.
    int side = Color.opposite(mover);
    int deficit = surplus + 1;
    while (true) {
      long attackers = board.attackers(side, square, occupied) & occupied;
      if (attackers == 0) {
        return side != mover;
      }
      int lead = VALUES[exposed] - deficit;
      exposed = cheapestType(board, side, attackers);
      occupied ^= Long.lowestOneBit(attackers & board.pieces(side, exposed));
      if (exposed == Piece.KING) {
        boolean defended =
            (board.attackers(Color.opposite(side), square, occupied) & occupied) != 0;
        return defended != (side == mover);
      }
      if (lead >= VALUES[exposed]) {
        return side == mover;
      }
      deficit = lead + 1;
      side = Color.opposite(side);
    }
  }

  private static int cheapestType(Board board, int side, long attackers) {
    int type = Piece.PAWN;
    while ((attackers & board.pieces(side, type)) == 0) {
      type++;
    }
    return type;
  }
}

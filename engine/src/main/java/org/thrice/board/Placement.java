package org.thrice.board;

import static org.thrice.board.Bitboards.bit;

import java.util.Arrays;

/** Where the pieces stand, as bitboards and square by square, and what they attack from there. */
public sealed class Placement permits Board, Setup {
  private static final int BY_COLOR = 14;

  /** A bitboard for each piece, and from {@link #BY_COLOR} one for each colour. */
  private final long[] bitboards = new long[16];

  private final byte[] squares = new byte[Square.COUNT];

  /** Makes an empty one. */
  public Placement() {
    Arrays.fill(squares, (byte) Piece.NONE);
  }

  public final int pieceAt(int square) {
    return squares[square];
  }

  public final long pieces(int color, int type) {
    return bitboards[Piece.of(color, type)];
  }

  public final long ofColor(int color) {
    return bitboards[BY_COLOR + color];
  }

  public final long ofType(int type) {
    return pieces(Color.WHITE, type) | pieces(Color.BLACK, type);
  }

  public final long occupied() {
    return ofColor(Color.WHITE) | ofColor(Color.BLACK);
  }

  public final int kingSquare(int color) {
    return Bitboards.first(pieces(color, Piece.KING));
  }

  /** Returns the bishops and queens of a side. */
  public final long diagonalSliders(int color) {
    return pieces(color, Piece.BISHOP) | pieces(color, Piece.QUEEN);
  }

  /** Returns the rooks and queens of a side. */
  public final long straightSliders(int color) {
    return pieces(color, Piece.ROOK) | pieces(color, Piece.QUEEN);
  }

  /** Returns the pieces of {@code color} that attack a square, given what blocks the sliders. */
  public final long attackers(int color, int square, long occupied) {
    return (Attacks.pawns(Color.opposite(color), bit(square)) & pieces(color, Piece.PAWN))
        | (Attacks.knight(square) & pieces(color, Piece.KNIGHT))
        | (Attacks.king(square) & pieces(color, Piece.KING))
        | (Attacks.bishop(square, occupied) & diagonalSliders(color))
        | (Attacks.rook(square, occupied) & straightSliders(color));
  }

  /** Returns every square that a side attacks, given what blocks the sliders. */
  public final long attackedBy(int color, long occupied) {
    long attacked =
        Attacks.pawns(color, pieces(color, Piece.PAWN)) | Attacks.king(kingSquare(color));
    for (long rest = pieces(color, Piece.KNIGHT); rest != 0; rest &= rest - 1) {
      attacked |= Attacks.knight(Bitboards.first(rest));
    }
    for (long rest = diagonalSliders(color); rest != 0; rest &= rest - 1) {
      attacked |= Attacks.bishop(Bitboards.first(rest), occupied);
    }
    for (long rest = straightSliders(color); rest != 0; rest &= rest - 1) {
      attacked |= Attacks.rook(Bitboards.first(rest), occupied);
    }
    return attacked;
  }

  /**
   * Returns the pieces that stand alone between a king and an enemy slider. Those of the king's
   * colour are pinned; the others can give a discovered check.
   */
  public final long loneBlockers(int kingColor) {
    int king = kingSquare(kingColor);
    int enemy = Color.opposite(kingColor);
    long sliders =
        (Attacks.bishopRays(king) & diagonalSliders(enemy))
            | (Attacks.rookRays(king) & straightSliders(enemy));
    long blockers = 0;
    for (; sliders != 0; sliders &= sliders - 1) {
      long between = Attacks.between(king, Bitboards.first(sliders)) & occupied();
      blockers |= Bitboards.hasSeveral(between) ? 0 : between;
    }
    return blockers;
  }

  /** Returns the pawns of {@code color} that can capture en passant and leave their king safe. */
  final long enPassantCapturers(int color, int target) {
    int enemy = Color.opposite(color);
    long victim = bit(target ^ 8);
    long capturers = 0;
    long candidates = Bitboards.beside(victim) & pieces(color, Piece.PAWN);
    for (; candidates != 0; candidates &= candidates - 1) {
      long pawn = Long.lowestOneBit(candidates);
      long after = occupied() ^ pawn ^ victim ^ bit(target);
      if ((attackers(enemy, kingSquare(color), after) & ~victim) == 0) {
        capturers |= pawn;
      }
    }
    return capturers;
  }

  final void put(int piece, int square) {
    toggle(piece, bit(square));
    squares[square] = (byte) piece;
  }

  final void remove(int piece, int square) {
    toggle(piece, bit(square));
    squares[square] = Piece.NONE;
  }

  final void shift(int piece, int from, int to) {
    toggle(piece, bit(from) | bit(to));
    squares[from] = Piece.NONE;
    squares[to] = (byte) piece;
  }

  /** Returns the squares on which another placement has something else. */
  public final long differences(Placement other) {
    long different = 0;
    for (int piece = 0; piece < Piece.COUNT; piece++) {
      different |= bitboards[piece] ^ other.bitboards[piece];
    }
    return different;
  }

  public final void copyPiecesFrom(Placement other) {
    System.arraycopy(other.bitboards, 0, bitboards, 0, bitboards.length);
    System.arraycopy(other.squares, 0, squares, 0, squares.length);
  }

  private void toggle(int piece, long changed) {
    bitboards[piece] ^= changed;
    bitboards[BY_COLOR + Piece.color(piece)] ^= changed;
  }
}

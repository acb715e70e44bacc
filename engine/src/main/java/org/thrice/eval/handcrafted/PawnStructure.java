package org.thrice.eval.handcrafted;

import org.thrice.board.Attacks;
import org.thrice.board.Bitboards;
import org.thrice.board.Board;
import org.thrice.board.Color;
import org.thrice.board.Piece;
import org.thrice.board.Square;
import org.thrice.board.Zobrist;
import org.thrice.eval.Tapered;

/** The terms that depend on the pawns alone. Pawns seldom move, so the sum is cached. */
final class PawnStructure {
  private static final int CACHE_ENTRIES = 1 << 12;

  private final Tally tally;

  /** For each entry: White's pawns, Black's pawns, the score. All zero is right for no pawns. */
  private final long[] cache = new long[3 * CACHE_ENTRIES];

  PawnStructure(Tally tally) {
    this.tally = tally;
  }

  /** Returns the {@link Tapered} score from White's side. */
  long score(Board board) {
    long white = board.pieces(Color.WHITE, Piece.PAWN);
    long black = board.pieces(Color.BLACK, Piece.PAWN);
    int entry = 3 * ((int) Zobrist.mix(white + 31 * black) & (CACHE_ENTRIES - 1));
    if (cache[entry] != white || cache[entry + 1] != black || tally.isTracing()) {
      cache[entry] = white;
      cache[entry + 1] = black;
      cache[entry + 2] =
          scoreSide(Color.WHITE, white, black)
              - scoreSide(Color.BLACK, Long.reverseBytes(black), Long.reverseBytes(white));
    }
    return cache[entry + 2];
  }

  /** The bitboards are turned so that {@code ours} move up the board. */
  private long scoreSide(int color, long ours, long theirs) {
    long connected = Bitboards.beside(ours) | Attacks.pawns(Color.WHITE, ours);
    long score = 0;
    for (long rest = ours; rest != 0; rest &= rest - 1) {
      int square = Bitboards.first(rest);
      int rank = Square.rank(square);
      long ahead = Bitboards.FILE_A << (square + 8);
      score += tally.of(color, Term.MATERIAL, Piece.PAWN, 1);
      score += tally.of(color, Term.PLACEMENT, Handcrafted.placement(Piece.PAWN, square), 1);
      if ((ahead & ours) != 0) {
        score += tally.of(color, Term.DOUBLED_PAWN, 0, 1);
      } else if (((ahead | Bitboards.beside(ahead)) & theirs) == 0) {
        score += tally.of(color, Term.PASSED_PAWN, rank, 1);
      }
      if (Bitboards.contains(connected, square)) {
        score += tally.of(color, Term.CONNECTED_PAWN, rank, 1);
      } else if ((Bitboards.beside(Bitboards.file(Square.file(square))) & ours) == 0) {
        score += tally.of(color, Term.ISOLATED_PAWN, 0, 1);
      }
    }
    return score;
  }
}

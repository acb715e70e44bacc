package org.thrice.eval;

import java.util.Arrays;
import org.thrice.board.Bitboards;
import org.thrice.board.Board;
import org.thrice.board.Moves;
import org.thrice.board.Piece;
import org.thrice.board.Square;

/**
 * One side's sums of piece inputs, for the positions on the board's current line.
 *
 * <p>Nothing is done when a move is made. When a sum is asked for, it is derived from the nearest
 * earlier position whose sum is known, which is recognised by its key.
 */
final class Accumulators {
  /** Positions share a slot only this many plies apart; the key tells which one it holds. */
  private static final int SLOTS = 64;

  /** Replaying more moves than this is slower than catching up a {@link Snapshot}. */
  private static final int MAX_REPLAY = 6;

  private final int viewer;
  private final short[][] rows;
  private final Kernels kernels;
  private final short[] zeros;
  private final short[][] sums;
  private final long[] keys = new long[SLOTS];
  private final Snapshot[] snapshots;

  /** The last sum that was built for one view, and the pieces that are in it. */
  private static final class Snapshot {
    final long[] pieces = new long[Piece.COUNT];
    final short[] sum;

    Snapshot(int width) {
      sum = new short[width];
    }
  }

  Accumulators(Network network, Kernels kernels, int viewer) {
    this.viewer = viewer;
    this.kernels = kernels;
    rows = network.pieceWeights;
    zeros = new short[network.width()];
    sums = new short[SLOTS][network.width()];
    snapshots = new Snapshot[Features.VIEWS];
    Arrays.setAll(snapshots, view -> new Snapshot(network.width()));
  }

  /** Returns the sum for the position on the board. */
  short[] current(Board board) {
    int ply = board.ply();
    if (keys[slot(ply)] != board.key()) {
      int view = Features.view(viewer, board.kingSquare(viewer));
      int known = nearestKnownPly(board);
      if (known < 0) {
        rebuild(board, view);
      } else {
        for (int from = known; from < ply; from++) {
          replay(board, from, view);
        }
      }
      keys[slot(ply)] = board.key();
    }
    return sums[slot(ply)];
  }

  /** Returns a ply from which plain moves lead here, or -1. */
  private int nearestKnownPly(Board board) {
    int earliest = Math.max(board.firstOwnPly(), board.ply() - MAX_REPLAY);
    for (int ply = board.ply() - 1; ply >= earliest; ply--) {
      if (!canReplay(board, ply)) {
        return -1;
      }
      if (keys[slot(ply)] == board.keyAt(ply)) {
        return ply;
      }
    }
    return -1;
  }

  private boolean canReplay(Board board, int ply) {
    int move = board.moveAt(ply);
    return Moves.isNormal(move)
        && (board.movedAt(ply) != Piece.of(viewer, Piece.KING)
            || Features.view(viewer, Moves.from(move)) == Features.view(viewer, Moves.to(move)));
  }

  private void replay(Board board, int ply, int view) {
    short[] source = sums[slot(ply)];
    short[] target = sums[slot(ply + 1)];
    keys[slot(ply + 1)] = ply + 1 < board.ply() ? board.keyAt(ply + 1) : board.key();
    int move = board.moveAt(ply);
    if (move == Moves.NONE) {
      System.arraycopy(source, 0, target, 0, target.length);
      return;
    }
    short[] added = row(view, board.movedAt(ply), Moves.to(move));
    short[] removed = row(view, board.movedAt(ply), Moves.from(move));
    int captured = board.capturedAt(ply);
    if (captured == Piece.NONE) {
      kernels.move(target, source, added, removed);
    } else {
      kernels.capture(target, source, added, removed, row(view, captured, Moves.to(move)));
    }
  }

  private void rebuild(Board board, int view) {
    Snapshot snapshot = snapshots[Features.viewIndex(view)];
    for (int piece = 0; piece < Piece.COUNT; piece++) {
      long now = board.pieces(Piece.color(piece), Piece.type(piece));
      long added = now & ~snapshot.pieces[piece];
      long removed = snapshot.pieces[piece] & ~now;
      for (; (added | removed) != 0; added &= added - 1, removed &= removed - 1) {
        kernels.move(
            snapshot.sum,
            snapshot.sum,
            rowOrZeros(view, piece, Bitboards.first(added)),
            rowOrZeros(view, piece, Bitboards.first(removed)));
      }
      snapshot.pieces[piece] = now;
    }
    System.arraycopy(snapshot.sum, 0, sums[slot(board.ply())], 0, zeros.length);
  }

  private short[] rowOrZeros(int view, int piece, int square) {
    return square == Square.NONE ? zeros : row(view, piece, square);
  }

  private short[] row(int view, int piece, int square) {
    return rows[Features.piece(view, piece, square)];
  }

  private static int slot(int ply) {
    return ply & (SLOTS - 1);
  }
}

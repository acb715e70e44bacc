package org.thrice.eval.nnue;

import java.util.Arrays;
import org.thrice.board.Bitboards;
import org.thrice.board.Board;
import org.thrice.board.Moves;
import org.thrice.board.Piece;
import org.thrice.board.Placement;
import org.thrice.board.Square;

/**
 * One side's accumulators, the sums of its piece inputs, for the positions on the board's current
 * line.
 *
 * <p>Nothing is done when a move is made. When a sum is asked for, it is derived from the nearest
 * earlier position whose sum is known, which is recognised by its key.
 */
final class Accumulators {
  /** Positions share a slot only this many plies apart; the key tells which one it holds. */
  private static final int SLOTS = 64;

  /** Replaying more moves than this is slower than catching up a {@link RefreshEntry}. */
  private static final int MAX_REPLAY = 6;

  private final int viewer;
  private final Features features;
  private final short[] weights;
  private final int width;
  private final Kernels kernels;
  private final short[][] sums = new short[SLOTS][];
  private final long[] keys = new long[SLOTS];
  private final RefreshEntry[] refreshTable;

  // The inputs that a refresh entry has gained and lost.
  private final int[] arrived = new int[Square.COUNT];
  private final int[] departed = new int[Square.COUNT];

  /** The last sum that was built for one view, and the pieces that are in it. */
  private static final class RefreshEntry {
    final Placement pieces = new Placement();
    final short[] sum;

    RefreshEntry(int width) {
      sum = Kernels.newRow(width);
    }
  }

  Accumulators(Network network, Kernels kernels, int viewer) {
    this.viewer = viewer;
    this.kernels = kernels;
    features = network.features;
    weights = network.weights;
    width = network.shape().width();
    Arrays.setAll(sums, slot -> Kernels.newRow(width));
    refreshTable = new RefreshEntry[2 * network.shape().kingBucketCount()];
    Arrays.setAll(refreshTable, view -> new RefreshEntry(width));
  }

  /** Returns the sum for the position on the board. */
  short[] current(Board board) {
    int ply = board.ply();
    if (keys[slot(ply)] != board.key()) {
      int view = features.view(viewer, board.kingSquare(viewer));
      int known = nearestKnownPly(board);
      if (known < 0) {
        refresh(board, view);
        rewind(board, view);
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
            || features.view(viewer, Moves.from(move)) == features.view(viewer, Moves.to(move)));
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
    int added = row(view, board.movedAt(ply), Moves.to(move));
    int removed = row(view, board.movedAt(ply), Moves.from(move));
    int captured = board.capturedAt(ply);
    if (captured == Piece.NONE) {
      kernels.addSub(target, source, weights, added, removed);
    } else {
      kernels.addSubSub(
          target, source, weights, added, removed, row(view, captured, Moves.to(move)));
    }
  }

  /** Takes the last move back out of a refreshed sum, so that its siblings need no refresh. */
  private void rewind(Board board, int view) {
    int ply = board.ply() - 1;
    if (ply < board.firstOwnPly() || board.moveAt(ply) == Moves.NONE || !canReplay(board, ply)) {
      return;
    }
    int move = board.moveAt(ply);
    short[] parent = sums[slot(ply)];
    int left = row(view, board.movedAt(ply), Moves.from(move));
    kernels.addSub(
        parent, sums[slot(ply + 1)], weights, left, row(view, board.movedAt(ply), Moves.to(move)));
    if (board.capturedAt(ply) != Piece.NONE) {
      kernels.addSigned(parent, weights, row(view, board.capturedAt(ply), Moves.to(move)), 1);
    }
    keys[slot(ply)] = board.keyAt(ply);
  }

  private void refresh(Board board, int view) {
    RefreshEntry entry = refreshTable[Features.viewIndex(view)];
    int arrivals = 0;
    int departures = 0;
    for (long rest = board.differences(entry.pieces); rest != 0; rest &= rest - 1) {
      int square = Bitboards.first(rest);
      arrived[arrivals] = row(view, board.pieceAt(square), square);
      arrivals += Bitboards.bitAt(board.occupied(), square);
      departed[departures] = row(view, entry.pieces.pieceAt(square), square);
      departures += Bitboards.bitAt(entry.pieces.occupied(), square);
    }
    int pairs = Math.min(arrivals, departures);
    for (int i = 0; i < pairs; i++) {
      kernels.addSub(entry.sum, entry.sum, weights, arrived[i], departed[i]);
    }
    for (int i = pairs; i < Math.max(arrivals, departures); i++) {
      boolean arrives = i < arrivals;
      kernels.addSigned(entry.sum, weights, arrives ? arrived[i] : departed[i], arrives ? 1 : -1);
    }
    entry.pieces.copyPiecesFrom(board);
    System.arraycopy(entry.sum, 0, sums[slot(board.ply())], 0, entry.sum.length);
  }

  /** Returns where the weights of a piece on a square begin. */
  private int row(int view, int piece, int square) {
    return Features.pieceRow(view, piece, square) * width;
  }

  private static int slot(int ply) {
    return ply & (SLOTS - 1);
  }
}

package org.thrice.eval.nnue;

import java.util.Arrays;
import org.thrice.board.Bitboards;
import org.thrice.board.Board;
import org.thrice.board.Moves;
import org.thrice.board.Piece;
import org.thrice.board.Placement;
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

  // The inputs that a snapshot has gained and lost.
  private final int[] arrived = new int[Square.COUNT];
  private final int[] departed = new int[Square.COUNT];

  /** The last sum that was built for one view, and the pieces that are in it. */
  private static final class Snapshot {
    final Placement pieces = new Placement();
    final short[] sum;

    Snapshot(int width) {
      sum = new short[width];
    }
  }

  Accumulators(Network network, Kernels kernels, int viewer) {
    this.viewer = viewer;
    this.kernels = kernels;
    rows = network.inputWeights;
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

  /** Takes the last move back out of a rebuilt sum, so that its siblings needn't be rebuilt. */
  private void rewind(Board board, int view) {
    int ply = board.ply() - 1;
    if (ply < board.firstOwnPly() || board.moveAt(ply) == Moves.NONE || !canReplay(board, ply)) {
      return;
    }
    int move = board.moveAt(ply);
    short[] parent = sums[slot(ply)];
    short[] left = row(view, board.movedAt(ply), Moves.from(move));
    kernels.move(parent, sums[slot(ply + 1)], left, row(view, board.movedAt(ply), Moves.to(move)));
    if (board.capturedAt(ply) != Piece.NONE) {
      kernels.move(parent, parent, row(view, board.capturedAt(ply), Moves.to(move)), zeros);
    }
    keys[slot(ply)] = board.keyAt(ply);
  }

  private void rebuild(Board board, int view) {
    Snapshot snapshot = snapshots[Features.viewIndex(view)];
    int arrivals = 0;
    int departures = 0;
    for (long rest = board.differences(snapshot.pieces); rest != 0; rest &= rest - 1) {
      int square = Bitboards.first(rest);
      arrived[arrivals] = Features.piece(view, board.pieceAt(square), square);
      arrivals += Bitboards.bitAt(board.occupied(), square);
      departed[departures] = Features.piece(view, snapshot.pieces.pieceAt(square), square);
      departures += Bitboards.bitAt(snapshot.pieces.occupied(), square);
    }
    for (int i = 0; i < Math.max(arrivals, departures); i++) {
      short[] added = i < arrivals ? rows[arrived[i]] : zeros;
      kernels.move(snapshot.sum, snapshot.sum, added, i < departures ? rows[departed[i]] : zeros);
    }
    snapshot.pieces.copyPiecesFrom(board);
    System.arraycopy(snapshot.sum, 0, sums[slot(board.ply())], 0, zeros.length);
  }

  private short[] row(int view, int piece, int square) {
    return rows[Features.piece(view, piece, square)];
  }

  private static int slot(int ply) {
    return ply & (SLOTS - 1);
  }
}

package org.thrice.lab.train;

import it.unimi.dsi.fastutil.longs.LongBigArrayBigList;
import org.thrice.board.Bitboards;
import org.thrice.board.Board;
import org.thrice.board.Color;
import org.thrice.board.Square;
import org.thrice.eval.Features;

/**
 * Positions in memory, in four longs each: the occupied squares, two longs of their pieces at four
 * bits each, and
 *
 * <pre>
 * bit  63..32   29..24   21..16   15..8        7..0
 *      target   orientation       check state
 *               waiter   mover    waiter       mover      bit 30: the side to move
 * </pre>
 */
final class Samples {
  static final int MAX_PIECES = 32;

  /** The pieces and two check states. */
  static final int MAX_INPUTS = MAX_PIECES + 2;

  private static final int LONGS = 4;

  private final LongBigArrayBigList packed = new LongBigArrayBigList();
  private final Features features = new Features();

  int size() {
    return (int) (packed.size64() / LONGS);
  }

  void add(Board board, float target) {
    if (Long.bitCount(board.occupied()) > MAX_PIECES) {
      return;
    }
    long[] pieces = new long[2];
    int count = 0;
    for (long rest = board.occupied(); rest != 0; rest &= rest - 1, count++) {
      pieces[count / 16] |= (long) board.pieceAt(Bitboards.first(rest)) << (4 * (count % 16));
    }
    int mover = board.sideToMove();
    features.prepare(board);
    int state = mover << 30 | viewOf(board, mover) | viewOf(board, Color.opposite(mover)) << 8;
    packed.add(board.occupied());
    packed.add(pieces[0]);
    packed.add(pieces[1]);
    packed.add((long) Float.floatToIntBits(target) << 32 | state);
  }

  float target(int sample) {
    return Float.intBitsToFloat((int) (word(sample, 3) >> 32));
  }

  int head(int sample) {
    int state = (int) word(sample, 3);
    return Features.head(state & 0xFF, state >> 8 & 0xFF);
  }

  /** Lists the active inputs of the mover (side 0) or the waiter, and returns their number. */
  int inputs(int sample, int side, int[] inputs) {
    int state = (int) word(sample, 3);
    int viewer = (state >> 30) ^ side;
    int orientation = (state >> (16 + 8 * side)) & (Square.COUNT - 1);
    long pieces = word(sample, 1);
    int count = 0;
    for (long rest = word(sample, 0); rest != 0; rest &= rest - 1) {
      inputs[count++] =
          Features.piece(viewer, orientation, (int) pieces & 15, Bitboards.first(rest));
      pieces = count == 16 ? word(sample, 2) : pieces >>> 4;
    }
    inputs[count++] = Features.ownChecks((state >> (8 * side)) & 0xFF);
    inputs[count++] = Features.enemyChecks((state >> (8 * (1 - side))) & 0xFF);
    return count;
  }

  private int viewOf(Board board, int color) {
    return Features.orientation(color, board.kingSquare(color)) << 16
        | features.checkState(board, color);
  }

  private long word(int sample, int index) {
    return packed.getLong((long) sample * LONGS + index);
  }
}

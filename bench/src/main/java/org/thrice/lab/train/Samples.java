package org.thrice.lab.train;

import it.unimi.dsi.fastutil.longs.LongBigArrayBigList;
import org.thrice.board.Bitboards;
import org.thrice.board.Board;
import org.thrice.board.Color;
import org.thrice.eval.Aspect;
import org.thrice.eval.Aspects;
import org.thrice.eval.Features;

/**
 * Positions in memory, in six longs each: the occupied squares, two longs of their pieces at four
 * bits each, the mover's and the waiter's {@link Aspect} states at twelve bits each, and
 *
 * <pre>
 * bit  63..32   23..20   19..10          9..0
 *      target   head     waiter's view   mover's view
 * </pre>
 */
final class Samples {
  private static final int MAX_PIECES = 32;

  /** The pieces and both sides' aspects. */
  static final int MAX_INPUTS = MAX_PIECES + 2 * Aspect.COUNT;

  private static final int LONGS = 6;
  private static final int STATE_BITS = 12;
  private static final int VIEW_BITS = 10;

  private final LongBigArrayBigList packed = new LongBigArrayBigList();
  private final Aspects aspects = new Aspects();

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
    int waiter = Color.opposite(mover);
    aspects.survey(board);
    int state =
        (Features.head(board) << VIEW_BITS | viewOf(board, waiter)) << VIEW_BITS
            | viewOf(board, mover);
    packed.add(board.occupied());
    packed.add(pieces[0]);
    packed.add(pieces[1]);
    packed.add(statesOf(mover));
    packed.add(statesOf(waiter));
    packed.add((long) Float.floatToIntBits(target) << 32 | state);
  }

  float target(int sample) {
    return Float.intBitsToFloat((int) (word(sample, 5) >> 32));
  }

  int head(int sample) {
    return (int) word(sample, 5) >> (2 * VIEW_BITS);
  }

  /** Lists the active inputs of the mover (side 0) or the waiter, and returns their number. */
  int inputs(int sample, int side, int[] inputs) {
    int view = ((int) word(sample, 5) >> (VIEW_BITS * side)) & ((1 << VIEW_BITS) - 1);
    long pieces = word(sample, 1);
    int count = 0;
    for (long rest = word(sample, 0); rest != 0; rest &= rest - 1) {
      inputs[count++] = Features.piece(view, (int) pieces & 15, Bitboards.first(rest));
      pieces = count == 16 ? word(sample, 2) : pieces >>> 4;
    }
    long own = word(sample, 3 + side);
    long enemy = word(sample, 4 - side);
    for (int i = 0; i < Aspect.COUNT; i++, own >>>= STATE_BITS, enemy >>>= STATE_BITS) {
      inputs[count++] = Features.ownAspect((int) own & ((1 << STATE_BITS) - 1));
      inputs[count++] = Features.enemyAspect((int) enemy & ((1 << STATE_BITS) - 1));
    }
    return count;
  }

  private static int viewOf(Board board, int color) {
    return Features.view(color, board.kingSquare(color));
  }

  private long statesOf(int color) {
    long states = 0;
    for (int state : aspects.of(color)) {
      states = states << STATE_BITS | state;
    }
    return states;
  }

  private long word(int sample, int index) {
    return packed.getLong((long) sample * LONGS + index);
  }
}

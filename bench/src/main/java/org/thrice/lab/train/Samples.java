package org.thrice.lab.train;

import it.unimi.dsi.fastutil.longs.LongBigArrayBigList;
import org.thrice.board.Bitboards;
import org.thrice.board.Board;
import org.thrice.board.Color;
import org.thrice.eval.nnue.Aspect;
import org.thrice.eval.nnue.Aspects;
import org.thrice.eval.nnue.Features;

/**
 * Positions in memory, in eight longs each: the occupied squares, two longs of their pieces at four
 * bits each, two longs each of the mover's and the waiter's {@link Aspect} states, and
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

  private static final int LONGS = 8;
  private static final int STATE_BITS = 12;
  private static final int STATES_PER_LONG = Long.SIZE / STATE_BITS;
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
    addStates(mover);
    addStates(waiter);
    packed.add((long) Float.floatToIntBits(target) << 32 | state);
  }

  float target(int sample) {
    return Float.intBitsToFloat((int) (word(sample, LONGS - 1) >> 32));
  }

  int head(int sample) {
    return (int) word(sample, LONGS - 1) >> (2 * VIEW_BITS);
  }

  /** Lists the active inputs of the mover (side 0) or the waiter, and returns their number. */
  int inputs(int sample, int side, int[] inputs) {
    int view = ((int) word(sample, LONGS - 1) >> (VIEW_BITS * side)) & ((1 << VIEW_BITS) - 1);
    long pieces = word(sample, 1);
    int count = 0;
    for (long rest = word(sample, 0); rest != 0; rest &= rest - 1) {
      inputs[count++] = Features.piece(view, (int) pieces & 15, Bitboards.first(rest));
      pieces = count == 16 ? word(sample, 2) : pieces >>> 4;
    }
    for (int aspect = 0; aspect < Aspect.COUNT; aspect++) {
      inputs[count++] = Features.ownAspect(state(sample, side, aspect));
      inputs[count++] = Features.enemyAspect(state(sample, 1 - side, aspect));
    }
    return count;
  }

  private static int viewOf(Board board, int color) {
    return Features.view(color, board.kingSquare(color));
  }

  private void addStates(int color) {
    long[] words = new long[2];
    for (int aspect = 0; aspect < Aspect.COUNT; aspect++) {
      words[aspect / STATES_PER_LONG] |= (long) aspects.of(color)[aspect] << shift(aspect);
    }
    packed.add(words[0]);
    packed.add(words[1]);
  }

  private int state(int sample, int side, int aspect) {
    long word = word(sample, 3 + 2 * side + aspect / STATES_PER_LONG);
    return (int) (word >>> shift(aspect)) & ((1 << STATE_BITS) - 1);
  }

  private static int shift(int aspect) {
    return STATE_BITS * (aspect % STATES_PER_LONG);
  }

  private long word(int sample, int index) {
    return packed.getLong((long) sample * LONGS + index);
  }
}

package org.thrice.eval.nnue;

import static jdk.incubator.vector.ShortVector.fromArray;
import static jdk.incubator.vector.VectorOperators.ADD;
import static jdk.incubator.vector.VectorOperators.ASHR;
import static jdk.incubator.vector.VectorOperators.LSHL;

import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.ShortVector;
import jdk.incubator.vector.VectorSpecies;

/**
 * The kernels on the Vector API, at the widest vectors that the processor has. No vector crosses a
 * method of ours: if the JIT didn't inline that method, the vector would be allocated.
 */
final class VectorKernels implements Kernels {
  private static final VectorSpecies<Short> SHORTS = ShortVector.SPECIES_PREFERRED;
  private static final VectorSpecies<Integer> INTS = IntVector.SPECIES_PREFERRED;
  private static final int LANES = SHORTS.length();

  /** Changes no index, but tells the JIT that adding to one can't overflow. */
  private static final int INDEX_MASK = (1 << 30) - 1;

  /** Without real vectors the API is emulated, far slower than plain loops. */
  static boolean isAccelerated() {
    return SHORTS.vectorBitSize() >= 128 && LANES <= Shape.WIDTH_STEP;
  }

  @Override
  public void addSub(short[] target, short[] source, short[] weights, int added, int removed) {
    for (int i = LEAD; i < target.length; i += LANES) {
      fromArray(SHORTS, source, i)
          .add(fromArray(SHORTS, weights, added + i))
          .sub(fromArray(SHORTS, weights, removed + i))
          .intoArray(target, i);
    }
  }

  @Override
  public void addSubSub(
      short[] target, short[] source, short[] weights, int added, int removed, int captured) {
    for (int i = LEAD; i < target.length; i += LANES) {
      fromArray(SHORTS, source, i)
          .add(fromArray(SHORTS, weights, added + i))
          .sub(fromArray(SHORTS, weights, removed + i))
          .sub(fromArray(SHORTS, weights, captured + i))
          .intoArray(target, i);
    }
  }

  @Override
  public void addSigned(short[] sum, short[] weights, int row, int sign) {
    for (int i = LEAD; i < sum.length; i += LANES) {
      fromArray(SHORTS, weights, row + i)
          .mul((short) sign)
          .add(fromArray(SHORTS, sum, i))
          .intoArray(sum, i);
    }
  }

  /** Four vectors at a time, so that a row's place is looked up a quarter as often. */
  @Override
  public void addRows(
      short[] target, short[] source, short[] weights, int origin, int[] rows, int from, int to) {
    int width = target.length - LEAD;
    int i = LEAD;
    for (; i + 4 * LANES <= target.length; i += 4 * LANES) {
      ShortVector first = fromArray(SHORTS, source, i);
      ShortVector second = fromArray(SHORTS, source, i + LANES);
      ShortVector third = fromArray(SHORTS, source, i + 2 * LANES);
      ShortVector fourth = fromArray(SHORTS, source, i + 3 * LANES);
      for (int k = from; k < to; k++) {
        int at = (origin + rows[k] * width + i) & INDEX_MASK;
        first = first.add(fromArray(SHORTS, weights, at));
        second = second.add(fromArray(SHORTS, weights, at + LANES));
        third = third.add(fromArray(SHORTS, weights, at + 2 * LANES));
        fourth = fourth.add(fromArray(SHORTS, weights, at + 3 * LANES));
      }
      first.intoArray(target, i);
      second.intoArray(target, i + LANES);
      third.intoArray(target, i + 2 * LANES);
      fourth.intoArray(target, i + 3 * LANES);
    }
    for (; i < target.length; i += LANES) {
      ShortVector sum = fromArray(SHORTS, source, i);
      for (int k = from; k < to; k++) {
        sum = sum.add(fromArray(SHORTS, weights, origin + rows[k] * width + i));
      }
      sum.intoArray(target, i);
    }
  }

  /**
   * The low bytes are never taken out one by one: their sum is that of the whole pairs, less that
   * of the high bytes.
   */
  @Override
  public void addPairs(
      short[][] targets,
      short[][] sources,
      int lowSide,
      short[] pairs,
      int[] rows,
      int from,
      int to) {
    short[] lows = targets[lowSide];
    short[] highs = targets[1 - lowSide];
    short[] lowSource = sources[lowSide];
    short[] highSource = sources[1 - lowSide];
    int width = lows.length - LEAD;
    ShortVector unbias = ShortVector.broadcast(SHORTS, (short) (LOW_BIAS * (from - to)));
    ShortVector zero = ShortVector.zero(SHORTS);
    for (int i = LEAD; i < lows.length; i += 4 * LANES) {
      ShortVector whole0 = fromArray(SHORTS, lowSource, i).add(unbias);
      ShortVector whole1 = fromArray(SHORTS, lowSource, i + LANES).add(unbias);
      ShortVector whole2 = fromArray(SHORTS, lowSource, i + 2 * LANES).add(unbias);
      ShortVector whole3 = fromArray(SHORTS, lowSource, i + 3 * LANES).add(unbias);
      ShortVector high0 = zero;
      ShortVector high1 = zero;
      ShortVector high2 = zero;
      ShortVector high3 = zero;
      for (int k = from; k < to; k++) {
        int at = (rows[k] * width + i) & INDEX_MASK;
        ShortVector pairs0 = fromArray(SHORTS, pairs, at);
        ShortVector pairs1 = fromArray(SHORTS, pairs, at + LANES);
        ShortVector pairs2 = fromArray(SHORTS, pairs, at + 2 * LANES);
        ShortVector pairs3 = fromArray(SHORTS, pairs, at + 3 * LANES);
        whole0 = whole0.add(pairs0);
        whole1 = whole1.add(pairs1);
        whole2 = whole2.add(pairs2);
        whole3 = whole3.add(pairs3);
        high0 = high0.add(pairs0.lanewise(ASHR, Byte.SIZE));
        high1 = high1.add(pairs1.lanewise(ASHR, Byte.SIZE));
        high2 = high2.add(pairs2.lanewise(ASHR, Byte.SIZE));
        high3 = high3.add(pairs3.lanewise(ASHR, Byte.SIZE));
      }
      whole0.sub(high0.lanewise(LSHL, Byte.SIZE)).intoArray(lows, i);
      whole1.sub(high1.lanewise(LSHL, Byte.SIZE)).intoArray(lows, i + LANES);
      whole2.sub(high2.lanewise(LSHL, Byte.SIZE)).intoArray(lows, i + 2 * LANES);
      whole3.sub(high3.lanewise(LSHL, Byte.SIZE)).intoArray(lows, i + 3 * LANES);
      high0.add(fromArray(SHORTS, highSource, i)).intoArray(highs, i);
      high1.add(fromArray(SHORTS, highSource, i + LANES)).intoArray(highs, i + LANES);
      high2.add(fromArray(SHORTS, highSource, i + 2 * LANES)).intoArray(highs, i + 2 * LANES);
      high3.add(fromArray(SHORTS, highSource, i + 3 * LANES)).intoArray(highs, i + 3 * LANES);
    }
  }

  /**
   * The API has no widening multiply-add, and its conversions are slow. So pairs of 16-bit lanes
   * are read as 32-bit ones, and taken apart with shifts.
   */
  @Override
  public int output(short[] hidden, int from, short[] weights, int outputRow) {
    ShortVector floor = ShortVector.zero(SHORTS);
    ShortVector ceiling = ShortVector.broadcast(SHORTS, (short) Network.HIDDEN_SCALE);
    IntVector lowHalf = IntVector.broadcast(INTS, 0xFFFF);
    IntVector sum = IntVector.zero(INTS);
    for (int i = from; i < hidden.length; i += LANES) {
      ShortVector clipped = fromArray(SHORTS, hidden, i).max(floor).min(ceiling);
      IntVector values = clipped.reinterpretAsInts();
      IntVector weighted =
          clipped.mul(fromArray(SHORTS, weights, outputRow + i)).reinterpretAsInts();
      IntVector even = weighted.lanewise(LSHL, 16).lanewise(ASHR, 16).mul(values.and(lowHalf));
      IntVector odd = weighted.lanewise(ASHR, 16).mul(values.lanewise(ASHR, 16));
      sum = sum.add(even.add(odd));
    }
    return sum.reduceLanes(ADD);
  }
}

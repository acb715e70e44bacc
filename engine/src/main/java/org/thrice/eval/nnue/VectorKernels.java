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

  /** Without real vectors the API is emulated, far slower than plain loops. */
  static boolean isAccelerated() {
    return SHORTS.vectorBitSize() >= 128 && LANES <= Network.WIDTH_STEP;
  }

  @Override
  public void move(short[] target, short[] source, short[] added, short[] removed) {
    for (int i = 0; i < target.length; i += LANES) {
      fromArray(SHORTS, source, i)
          .add(fromArray(SHORTS, added, i))
          .sub(fromArray(SHORTS, removed, i))
          .intoArray(target, i);
    }
  }

  @Override
  public void capture(
      short[] target, short[] source, short[] added, short[] removed, short[] captured) {
    for (int i = 0; i < target.length; i += LANES) {
      ShortVector lost = fromArray(SHORTS, removed, i).add(fromArray(SHORTS, captured, i));
      fromArray(SHORTS, source, i).add(fromArray(SHORTS, added, i)).sub(lost).intoArray(target, i);
    }
  }

  /** There is a variable for each aspect, so that the rows stay in registers. */
  @Override
  public void addAspects(
      short[] target, short[] source, short[][] rows, int firstRow, int[] states) {
    short[] row0 = rows[firstRow + states[0]];
    short[] row1 = rows[firstRow + states[1]];
    short[] row2 = rows[firstRow + states[2]];
    short[] row3 = rows[firstRow + states[3]];
    short[] row4 = rows[firstRow + states[4]];
    short[] row5 = rows[firstRow + states[5]];
    short[] row6 = rows[firstRow + states[6]];
    short[] row7 = rows[firstRow + states[7]];
    short[] row8 = rows[firstRow + states[8]];
    for (int i = 0; i < target.length; i += LANES) {
      fromArray(SHORTS, source, i)
          .add(fromArray(SHORTS, row0, i))
          .add(fromArray(SHORTS, row1, i))
          .add(fromArray(SHORTS, row2, i))
          .add(fromArray(SHORTS, row3, i))
          .add(fromArray(SHORTS, row4, i))
          .add(fromArray(SHORTS, row5, i))
          .add(fromArray(SHORTS, row6, i))
          .add(fromArray(SHORTS, row7, i))
          .add(fromArray(SHORTS, row8, i))
          .intoArray(target, i);
    }
  }

  /**
   * The API has no widening multiply-add, and its conversions are slow. So pairs of 16-bit lanes
   * are read as 32-bit ones, and taken apart with shifts.
   */
  @Override
  public int activate(short[] hidden, short[] weights) {
    ShortVector floor = ShortVector.zero(SHORTS);
    ShortVector ceiling = ShortVector.broadcast(SHORTS, (short) Network.HIDDEN_SCALE);
    IntVector lowHalf = IntVector.broadcast(INTS, 0xFFFF);
    IntVector sum = IntVector.zero(INTS);
    for (int i = 0; i < hidden.length; i += LANES) {
      ShortVector clipped = fromArray(SHORTS, hidden, i).max(floor).min(ceiling);
      IntVector values = clipped.reinterpretAsInts();
      IntVector weighted = clipped.mul(fromArray(SHORTS, weights, i)).reinterpretAsInts();
      IntVector even = weighted.lanewise(LSHL, 16).lanewise(ASHR, 16).mul(values.and(lowHalf));
      IntVector odd = weighted.lanewise(ASHR, 16).mul(values.lanewise(ASHR, 16));
      sum = sum.add(even.add(odd));
    }
    return sum.reduceLanes(ADD);
  }
}

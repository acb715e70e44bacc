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
    return SHORTS.vectorBitSize() >= 128 && LANES <= Shape.WIDTH_STEP;
  }

  @Override
  public void addSub(short[] target, short[] source, short[] weights, int added, int removed) {
    for (int i = 0; i < target.length; i += LANES) {
      fromArray(SHORTS, source, i)
          .add(fromArray(SHORTS, weights, added + i))
          .sub(fromArray(SHORTS, weights, removed + i))
          .intoArray(target, i);
    }
  }

  @Override
  public void addSubSub(
      short[] target, short[] source, short[] weights, int added, int removed, int captured) {
    for (int i = 0; i < target.length; i += LANES) {
      fromArray(SHORTS, source, i)
          .add(fromArray(SHORTS, weights, added + i))
          .sub(fromArray(SHORTS, weights, removed + i))
          .sub(fromArray(SHORTS, weights, captured + i))
          .intoArray(target, i);
    }
  }

  @Override
  public void addSigned(short[] sum, short[] weights, int row, int sign) {
    for (int i = 0; i < sum.length; i += LANES) {
      fromArray(SHORTS, weights, row + i)
          .mul((short) sign)
          .add(fromArray(SHORTS, sum, i))
          .intoArray(sum, i);
    }
  }

  /**
   * The API has no widening multiply-add, and its conversions are slow. So pairs of 16-bit lanes
   * are read as 32-bit ones, and taken apart with shifts.
   */
  @Override
  public int output(
      short[] pieces, short[] weights, int[] aspectRows, int aspectWidth, int outputRow) {
    ShortVector floor = ShortVector.zero(SHORTS);
    ShortVector ceiling = ShortVector.broadcast(SHORTS, (short) Network.HIDDEN_SCALE);
    IntVector lowHalf = IntVector.broadcast(INTS, 0xFFFF);
    IntVector sum = IntVector.zero(INTS);
    for (int i = 0; i < pieces.length; i += LANES) {
      ShortVector hidden = fromArray(SHORTS, pieces, i);
      int rows = i < aspectWidth ? aspectRows.length : 0;
      for (int k = 0; k < rows; k += 2) {
        ShortVector own = fromArray(SHORTS, weights, aspectRows[k] + i);
        hidden = hidden.add(own.add(fromArray(SHORTS, weights, aspectRows[k + 1] + i)));
      }
      ShortVector clipped = hidden.max(floor).min(ceiling);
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

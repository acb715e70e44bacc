package org.thrice.eval;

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

  /**
   * The API has no widening multiply-add, and its conversions are slow. So pairs of 16-bit lanes
   * are read as 32-bit ones, and taken apart with shifts.
   */
  @Override
  public int activate(short[] pieces, short[][] rows, int[] own, int[] enemy, short[] weights) {
    // In variables of their own the rows stay in registers, and adding one is a single instruction.
    short[] own0 = rows[Features.ownAspect(own[0])];
    short[] own1 = rows[Features.ownAspect(own[1])];
    short[] own2 = rows[Features.ownAspect(own[2])];
    short[] own3 = rows[Features.ownAspect(own[3])];
    short[] own4 = rows[Features.ownAspect(own[4])];
    short[] enemy0 = rows[Features.enemyAspect(enemy[0])];
    short[] enemy1 = rows[Features.enemyAspect(enemy[1])];
    short[] enemy2 = rows[Features.enemyAspect(enemy[2])];
    short[] enemy3 = rows[Features.enemyAspect(enemy[3])];
    short[] enemy4 = rows[Features.enemyAspect(enemy[4])];
    ShortVector floor = ShortVector.zero(SHORTS);
    ShortVector ceiling = ShortVector.broadcast(SHORTS, (short) Network.HIDDEN_SCALE);
    IntVector lowHalf = IntVector.broadcast(INTS, 0xFFFF);
    IntVector sum = IntVector.zero(INTS);
    for (int i = 0; i < pieces.length; i += LANES) {
      ShortVector clipped =
          fromArray(SHORTS, pieces, i)
              .add(fromArray(SHORTS, own0, i))
              .add(fromArray(SHORTS, own1, i))
              .add(fromArray(SHORTS, own2, i))
              .add(fromArray(SHORTS, own3, i))
              .add(fromArray(SHORTS, own4, i))
              .add(fromArray(SHORTS, enemy0, i))
              .add(fromArray(SHORTS, enemy1, i))
              .add(fromArray(SHORTS, enemy2, i))
              .add(fromArray(SHORTS, enemy3, i))
              .add(fromArray(SHORTS, enemy4, i))
              .max(floor)
              .min(ceiling);
      IntVector values = clipped.reinterpretAsInts();
      IntVector weighted = clipped.mul(fromArray(SHORTS, weights, i)).reinterpretAsInts();
      IntVector even = weighted.lanewise(LSHL, 16).lanewise(ASHR, 16).mul(values.and(lowHalf));
      IntVector odd = weighted.lanewise(ASHR, 16).mul(values.lanewise(ASHR, 16));
      sum = sum.add(even.add(odd));
    }
    return sum.reduceLanes(ADD);
  }
}

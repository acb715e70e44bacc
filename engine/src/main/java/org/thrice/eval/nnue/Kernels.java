package org.thrice.eval.nnue;

/** The network's arithmetic on whole rows, for one thread. Both kinds give the same bits. */
public sealed interface Kernels permits ScalarKernels, VectorKernels {
  /**
   * Arrays of weights and sums start with this many unused places. The launchers put objects at the
   * start of a cache line, so after the array's header and these, no vector lies across two lines.
   */
  int LEAD = 24;

  /** The length of a row of {@linkplain #pair pairs} is a multiple of this. */
  int PAIR_STEP = 4 * Shape.WIDTH_STEP;

  /** Is added to the low byte of a pair, so that it borrows nothing from the high one. */
  int LOW_BIAS = 128;

  /** What the front ends say when the module is missing. */
  String SLOW_PATH_NOTICE =
      "the network runs on the slower scalar path; start Thrice with its launcher, or with"
          + " java --add-modules jdk.incubator.vector";

  /** Makes an array for so many weights or sums. */
  static short[] newRow(int length) {
    return new short[LEAD + length];
  }

  /** Packs two signed bytes. */
  static short pair(int low, int high) {
    return (short) ((high << Byte.SIZE) + low + LOW_BIAS);
  }

  /** Tells whether the JVM was started with the Vector API's module. */
  static boolean hasVectorModule() {
    return ModuleLayer.boot().findModule("jdk.incubator.vector").isPresent();
  }

  static Kernels fastest() {
    return hasVectorModule() && VectorKernels.isAccelerated() ? new VectorKernels() : scalar();
  }

  static Kernels scalar() {
    return new ScalarKernels();
  }

  /** Sets {@code target = source + added - removed}, with the rows given by their offsets. */
  void addSub(short[] target, short[] source, short[] weights, int added, int removed);

  /** Sets {@code target = source + added - removed - captured}. */
  void addSubSub(
      short[] target, short[] source, short[] weights, int added, int removed, int captured);

  /** Adds a row to a sum if the sign is 1, and subtracts it if it is -1. */
  void addSigned(short[] sum, short[] weights, int row, int sign);

  /**
   * Sets {@code target = source} plus the rows that a stretch of a list names. They are as long as
   * the target, and are numbered from the offset {@code origin}.
   */
  void addRows(
      short[] target, short[] source, short[] weights, int origin, int[] rows, int from, int to);

  /**
   * Does what {@link #addRows} does, for two sums at once. The low bytes of the {@linkplain #pair
   * pairs} go to the sum with the index {@code lowSide}, and the high bytes to the other.
   */
  void addPairs(
      short[][] targets,
      short[][] sources,
      int lowSide,
      short[] pairs,
      int[] rows,
      int from,
      int to);

  /** Returns the sum of {@code clip(hidden)² × output weights}, from an index to the end. */
  int output(short[] hidden, int from, short[] weights, int outputRow);
}

package org.thrice.eval.nnue;

/** The network's arithmetic on whole rows. Both kinds give the same bits. */
public sealed interface Kernels permits ScalarKernels, VectorKernels {
  /**
   * Arrays of weights and sums start with this many unused places. The lab's launcher puts objects
   * at the start of a cache line, so after the array's header and these, no vector lies across two
   * lines.
   */
  int LEAD = 24;

  /** What the front ends say when the module is missing. */
  String SLOW_PATH_NOTICE =
      "the network runs on the slower scalar path; start Thrice with its launcher, or with"
          + " java --add-modules jdk.incubator.vector";

  /** Makes an array for so many weights or sums. */
  static short[] newRow(int length) {
    return new short[LEAD + length];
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

  /** Returns the sum of {@code clip(hidden)² × output weights}, from an index to the end. */
  int output(short[] hidden, int from, short[] weights, int outputRow);
}

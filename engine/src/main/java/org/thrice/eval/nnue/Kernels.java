package org.thrice.eval.nnue;

/** The network's arithmetic on whole rows. Both kinds give the same bits. */
public sealed interface Kernels permits ScalarKernels, VectorKernels {
  /** What the front ends say when the module is missing. */
  String SLOW_PATH_NOTICE =
      "the network runs on the slower scalar path; start Thrice with its launcher, or with"
          + " java --add-modules jdk.incubator.vector";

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
   * Adds the aspects' rows, which are of some length, to one side's sum of pieces, and returns the
   * sum of {@code clip(hidden)² × output weights}.
   */
  int output(short[] pieces, short[] weights, int[] aspectRows, int aspectWidth, int outputRow);
}

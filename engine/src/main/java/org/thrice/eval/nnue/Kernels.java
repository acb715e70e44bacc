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

  /** Sets {@code target = source + added - removed}. The target may be the source. */
  void move(short[] target, short[] source, short[] added, short[] removed);

  /** Sets {@code target = source + added - removed - captured}. */
  void capture(short[] target, short[] source, short[] added, short[] removed, short[] captured);

  /** Sets {@code target} to the source plus, for each aspect's state, that row after the first. */
  void addAspects(short[] target, short[] source, short[][] rows, int firstRow, int[] states);

  /** Returns the sum of {@code clip(hidden)² × weights}. */
  int activate(short[] hidden, short[] weights);
}

package org.thrice.eval.handcrafted;

import org.jspecify.annotations.Nullable;
import org.thrice.eval.Tapered;

/** Turns counted features into scores, and notes the counts when a trace is being taken. */
final class Tally {
  private final Weights weights;
  private @Nullable Trace trace;

  Tally(Weights weights) {
    this.weights = weights;
  }

  void traceInto(@Nullable Trace trace) {
    this.trace = trace;
  }

  boolean isTracing() {
    return trace != null;
  }

  /** Returns the {@link Tapered} worth, to {@code color}, of having a feature so many times. */
  long of(int color, Term term, int index, int count) {
    if (trace != null) {
      trace.add(color, term.offset() + index, count);
    }
    return weights.get(term.offset() + index) * count;
  }
}

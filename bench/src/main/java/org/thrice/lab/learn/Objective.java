package org.thrice.lab.learn;

/** A model with its samples: what {@link Descent} minimises. Workers are numbered from 0. */
public interface Objective {
  /** Returns the live parameters, which the descent changes in place. */
  float[][] parameters();

  /** Tells whether a {@link Checkpoint} of format 1 holds this row of the parameters. */
  default boolean isInFormat1(int row) {
    return true;
  }

  /** Must be called after the parameters have changed. */
  void refresh();

  int trainingSize();

  int validationSize();

  /** Returns a training sample's loss, and adds its gradient to the worker's sum. */
  float learn(int worker, int sample);

  float validate(int worker, int sample);

  /** Returns the sum of all workers' gradients, shaped like the parameters, and starts anew. */
  float[][] takeGradient();
}

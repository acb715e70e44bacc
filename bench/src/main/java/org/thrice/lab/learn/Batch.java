package org.thrice.lab.learn;

/** The samples of some whole runs, in their order. */
public final class Batch {
  private final char[] samples;
  private final int[] starts;

  /** Takes an array, and where each sample starts in it. */
  public Batch(char[] samples, int[] starts) {
    this.samples = samples;
    this.starts = starts;
  }

  public char[] samples() {
    return samples;
  }

  public int size() {
    return starts.length;
  }

  public int start(int sample) {
    return starts[sample];
  }
}

package org.thrice.lab.learn;

import picocli.CommandLine.Option;

/** The flags that say which positions are learnt from, and what goes into their targets. */
public final class Blend {
  @Option(names = "--result-weight", description = "The game result's share of the target.")
  double resultWeight = 0;

  @Option(
      names = "--lookahead",
      description = "How much of each score is replaced by the next move's, as in TD(lambda).")
  double lookahead = 0.7;

  @Option(
      names = "--quiet-only",
      description = "Leave out the positions whose best move captures or promotes.")
  boolean quietOnly;

  void check() {
    if (!(resultWeight >= 0 && resultWeight <= 1 && lookahead >= 0 && lookahead <= 1)) {
      throw new IllegalArgumentException("--result-weight and --lookahead must be from 0 to 1");
    }
  }

  @Override
  public String toString() {
    return resultWeight + ", " + lookahead + (quietOnly ? ", quiet only" : "");
  }
}

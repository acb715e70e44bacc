package org.thrice.eval.nnue;

import org.thrice.eval.Resources;

/**
 * A quantised network: {@link Features} to one hidden layer for each side, a squared clipped ReLU,
 * and an output head chosen by the check counters. Immutable, so threads and engines share one.
 */
public final class Network {
  /** The hidden value that stands for 1, where the activation clips. */
  public static final int HIDDEN_SCALE = 255;

  public static final int OUTPUT_SCALE = 64;

  /** An output weight times a hidden value must fit 16 bits. */
  public static final int MAX_OUTPUT_WEIGHT = 127;

  /** The width is a multiple of this, the 16-bit lanes of the widest vectors. */
  public static final int WIDTH_STEP = 32;

  public static final int MAX_WIDTH = 2048;

  /** A row for each input. Some are always on, so there is no need for a bias. */
  final short[][] inputWeights;

  /** Two rows for each head: for the side to move, and for the other. */
  final short[][] outputWeights;

  final int[] outputBiases;
  private final String hash;

  Network(short[][] inputWeights, short[][] outputWeights, int[] outputBiases, String hash) {
    this.inputWeights = inputWeights;
    this.outputWeights = outputWeights;
    this.outputBiases = outputBiases;
    this.hash = hash;
  }

  public static Network builtIn() {
    return BuiltIn.NETWORK;
  }

  public static boolean isValidWidth(int width) {
    return width > 0 && width <= MAX_WIDTH && width % WIDTH_STEP == 0;
  }

  /** Returns the number of hidden units for each side. */
  public int width() {
    return inputWeights[0].length;
  }

  /** Returns a weight, with the rows numbered as in the file: the inputs', then the outputs'. */
  public int weight(int row, int unit) {
    return row < Features.INPUTS
        ? inputWeights[row][unit]
        : outputWeights[row - Features.INPUTS][unit];
  }

  public int bias(int head) {
    return outputBiases[head];
  }

  /** Returns the file's checksum as eight hexadecimal digits, which names the network. */
  public String hash() {
    return hash;
  }

  private static final class BuiltIn {
    static final Network NETWORK = NetworkFile.decode(Resources.read(NetworkFile.BUILT_IN));
  }
}

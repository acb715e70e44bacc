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

  /** Larger weights of aspects work too, but more slowly. */
  public static final int MAX_ASPECT_WEIGHT = Byte.MAX_VALUE;

  final Features features;

  /**
   * From {@link Kernels#LEAD}, row after row as {@link Features} numbers them. Some inputs are
   * always on, like a bias.
   */
  final short[] weights;

  final AspectWeights aspectWeights;
  final int[] outputBiases;
  private final String hash;

  Network(Features features, short[] weights, int[] outputBiases, String hash) {
    this.features = features;
    this.weights = weights;
    this.outputBiases = outputBiases;
    this.hash = hash;
    aspectWeights = new AspectWeights(features, weights);
  }

  public static Network builtIn() {
    return BuiltIn.NETWORK;
  }

  public Shape shape() {
    return features.shape();
  }

  public int weight(int row, int unit) {
    return weights[Kernels.LEAD + features.offset(row) + unit];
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

package org.thrice.eval.nnue;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.zip.CRC32;
import org.thrice.eval.Resources;

/**
 * A network as bytes. Version 2, little-endian:
 *
 * <pre>
 * "THRICENN"  int32 version  int32 width  int32 CRC-32 of all that follows
 * int16 input weights [Features.INPUTS][width]
 * int16 output weights [2 * Features.HEADS][width]
 * int32 output biases [Features.HEADS]
 * </pre>
 *
 * <p>Version 1 has only the inputs of {@link Features#isInFormat1}. The others' weights are taken
 * as zero, so such a network gives the scores that it always gave.
 */
public final class NetworkFile {
  static final String BUILT_IN = "thrice.nnue";

  private static final long MAGIC = 0x4E4E_4543_4952_4854L;
  private static final int VERSION = 2;
  private static final int CHECKSUM_OFFSET = 16;
  private static final int HEADER_SIZE = 20;

  private NetworkFile() {}

  /**
   * Reads a network file.
   *
   * @throws IllegalArgumentException with the cause, if it is no network or is damaged
   */
  public static Network read(Path file) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      return decode(in.readNBytes(size(VERSION, Network.MAX_WIDTH) + 1));
    }
  }

  /** Returns the built-in network's hash from its header, which is quick enough for start-up. */
  public static String builtInHash() {
    return hash(wrap(Resources.read(BUILT_IN, HEADER_SIZE)));
  }

  /** Does the work of {@link #read}. */
  public static Network decode(byte[] bytes) {
    ByteBuffer in = wrap(bytes);
    int version = readVersion(in);
    int width = readWidthAndCheck(in, version);
    short[][] inputWeights = readRows(in, Features.INPUTS, width, inputsOf(version));
    short[][] outputWeights = readRows(in, 2 * Features.HEADS, width, row -> true);
    int[] outputBiases = new int[Features.HEADS];
    in.asIntBuffer().get(outputBiases);
    for (short[] row : outputWeights) {
      for (short weight : row) {
        require(Math.abs(weight) <= Network.MAX_OUTPUT_WEIGHT, "an output weight is out of range");
      }
    }
    return new Network(inputWeights, outputWeights, outputBiases, hash(in));
  }

  /** Lays out quantised weights, given row after row, as a file. */
  public static byte[] encode(int width, short[] weights, int[] outputBiases) {
    byte[] bytes = new byte[size(VERSION, width)];
    ByteBuffer out = wrap(bytes);
    out.putLong(MAGIC).putInt(VERSION).putInt(width).putInt(0);
    for (short weight : weights) {
      out.putShort(weight);
    }
    out.asIntBuffer().put(outputBiases);
    out.putInt(CHECKSUM_OFFSET, checksum(out));
    return bytes;
  }

  private static int readVersion(ByteBuffer in) {
    require(in.limit() >= HEADER_SIZE && in.getLong() == MAGIC, "it is not a Thrice network");
    int version = in.getInt();
    require(
        version >= 1 && version <= VERSION,
        "it has format " + version + ", and this Thrice reads 1 to " + VERSION);
    return version;
  }

  private static int readWidthAndCheck(ByteBuffer in, int version) {
    int width = in.getInt();
    require(
        Network.isValidWidth(width),
        "its width, " + width + ", is not a multiple of 32 up to " + Network.MAX_WIDTH);
    int size = size(version, width);
    require(in.limit() >= size, "it is cut short: it should have " + size + " bytes");
    require(in.limit() == size, "it is too long: it should have " + size + " bytes");
    require(in.getInt() == checksum(in), "it is damaged: the checksum is wrong");
    return width;
  }

  private static short[][] readRows(ByteBuffer in, int count, int width, IntPredicate stored) {
    short[][] rows = new short[count][width];
    for (int row = 0; row < count; row++) {
      if (stored.test(row)) {
        in.asShortBuffer().get(rows[row]);
        in.position(in.position() + Short.BYTES * width);
      }
    }
    return rows;
  }

  private static IntPredicate inputsOf(int version) {
    return input -> version > 1 || Features.isInFormat1(input);
  }

  private static int size(int version, int width) {
    int inputs = (int) IntStream.range(0, Features.INPUTS).filter(inputsOf(version)).count();
    return HEADER_SIZE
        + Short.BYTES * width * (inputs + 2 * Features.HEADS)
        + Integer.BYTES * Features.HEADS;
  }

  private static int checksum(ByteBuffer file) {
    CRC32 crc = new CRC32();
    crc.update(file.slice(HEADER_SIZE, file.limit() - HEADER_SIZE));
    return (int) crc.getValue();
  }

  private static String hash(ByteBuffer file) {
    return HexFormat.of().toHexDigits(file.getInt(CHECKSUM_OFFSET));
  }

  private static ByteBuffer wrap(byte[] bytes) {
    return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
  }

  private static void require(boolean condition, String cause) {
    if (!condition) {
      throw new IllegalArgumentException(cause);
    }
  }
}

package org.thrice.eval.nnue;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.zip.CRC32;
import org.thrice.eval.Resources;

/**
 * A network as bytes. Version 3, little-endian:
 *
 * <pre>
 * "THRICENN"  int32 version  int32 the length of the shape  int32 CRC-32 of all that follows
 * the {@link Shape}, as ASCII text
 * int16 weights, in the rows of {@link Features}
 * int32 output biases [Features.HEADS]
 * </pre>
 *
 * <p>Versions 1 and 2 have the width in place of the shape's length, and an {@linkplain
 * #impliedShape implied shape}.
 */
public final class NetworkFile {
  static final String BUILT_IN = "thrice.nnue";

  private static final long MAGIC = 0x4E4E_4543_4952_4854L;
  private static final int VERSION = 3;
  private static final int CHECKSUM_OFFSET = 16;
  private static final int HEADER_SIZE = 20;

  /** More than the file of any shape has. */
  private static final int MAX_SIZE = 1 << 27;

  private NetworkFile() {}

  /**
   * Reads a network file.
   *
   * @throws IllegalArgumentException with the cause, if it is no network or is damaged
   */
  public static Network read(Path file) throws IOException {
    try (InputStream in = new BufferedInputStream(Files.newInputStream(file))) {
      // A huge file of another kind is refused before it fills the memory.
      in.mark(HEADER_SIZE);
      readVersion(wrap(in.readNBytes(HEADER_SIZE)));
      in.reset();
      return decode(in.readNBytes(MAX_SIZE));
    }
  }

  /** Returns the built-in network's hash from its header, which is quick enough for start-up. */
  public static String builtInHash() {
    return hash(wrap(Resources.read(BUILT_IN, HEADER_SIZE)));
  }

  /** Returns the shape of a network of version 1 or 2. */
  public static Shape impliedShape(int version, int width) {
    String aspects =
        "CHECKS EXPOSURE SIEGE THREATS MOBILITY"
            + (version == 1 ? "" : " CHECK_KINDS APPROACHES APPROACH_KINDS SHELTER");
    String kingBuckets = "aaabcccc" + "dddd".repeat(6);
    return new Shape(width, width, kingBuckets, Shape.aspectsNamed(aspects));
  }

  /** Does the work of {@link #read}. */
  public static Network decode(byte[] bytes) {
    ByteBuffer in = wrap(bytes);
    Features features = new Features(readShape(in, readVersion(in)));
    int count = features.size();
    int size = in.position() + bodySize(count);
    require(in.limit() >= size, "it is cut short: it should have " + size + " bytes");
    require(in.limit() == size, "it is too long: it should have " + size + " bytes");
    require(in.getInt(CHECKSUM_OFFSET) == checksum(in), "it is damaged: the checksum is wrong");
    short[] weights = Kernels.newRow(count);
    int[] outputBiases = new int[Features.HEADS];
    in.asShortBuffer().get(weights, Kernels.LEAD, count);
    in.position(in.position() + Short.BYTES * count).asIntBuffer().get(outputBiases);
    for (int i = features.offset(features.outputRow(0, 0)); i < count; i++) {
      require(
          Math.abs(weights[Kernels.LEAD + i]) <= Network.MAX_OUTPUT_WEIGHT,
          "an output weight is out of range");
    }
    return new Network(features, weights, outputBiases, hash(in));
  }

  /** Lays out quantised weights, given row after row, as a file. */
  public static byte[] encode(Shape shape, short[] weights, int[] outputBiases) {
    byte[] text = shape.toString().getBytes(StandardCharsets.US_ASCII);
    byte[] bytes = new byte[HEADER_SIZE + text.length + bodySize(weights.length)];
    ByteBuffer out = wrap(bytes);
    out.putLong(MAGIC).putInt(VERSION).putInt(text.length).putInt(0).put(text);
    out.asShortBuffer().put(weights);
    out.position(out.position() + Short.BYTES * weights.length).asIntBuffer().put(outputBiases);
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

  private static Shape readShape(ByteBuffer in, int version) {
    int number = in.getInt();
    in.position(HEADER_SIZE);
    if (version < VERSION) {
      return impliedShape(version, number);
    }
    require(number >= 0 && number <= in.remaining(), "it is cut short, within its shape");
    byte[] text = new byte[number];
    in.get(text);
    return Shape.parse(new String(text, StandardCharsets.US_ASCII));
  }

  private static int bodySize(int weights) {
    return Short.BYTES * weights + Integer.BYTES * Features.HEADS;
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

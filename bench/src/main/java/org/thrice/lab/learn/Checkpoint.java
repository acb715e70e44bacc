package org.thrice.lab.learn;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.CRC32;
import org.thrice.eval.nnue.NetworkFile;
import org.thrice.eval.nnue.Shape;
import org.thrice.io.WholeFile;

/**
 * The whole state of a {@link Trainer} after an epoch, big-endian:
 *
 * <pre>
 * "THRICECP"   int32 version   int32 length   the run's description
 * int32 epochs   float64 training and validation loss of each
 * float32 parameters, Adam's means, Adam's variances   int32 CRC-32 of all before
 * </pre>
 *
 * <p>In version 3 the description names the batch size and the network's whole shape. Versions 1
 * and 2 name only the width: the shape is that of the network format with the same number, and the
 * inputs are not centred. A run keeps the version that it began with.
 */
public final class Checkpoint {
  private static final long MAGIC = 0x5448_5249_4345_4350L;
  private static final int VERSION = 3;
  private static final int FIXED_SIZE = Long.BYTES + 4 * Integer.BYTES;

  private final Path file;
  private final int version;
  private final String run;
  private final List<FloatBuffer> rows;

  Checkpoint(Path file, String run, int batch, List<FloatBuffer> rows) throws IOException {
    this.file = file;
    this.rows = rows;
    version = versionOf(file);
    this.run = version < VERSION ? run : run + ", batch " + batch;
  }

  /**
   * The shape that a run trains, how its description begins, and whether it has {@link Centring}.
   */
  public record Run(Shape shape, String name, boolean centred) {}

  /** Returns the run for a wanted shape. One that began in an old version keeps its old shape. */
  public static Run runFor(Path file, Shape wanted) throws IOException {
    int version = versionOf(file);
    return version < VERSION
        ? new Run(
            NetworkFile.impliedShape(version, wanted.width()), "width " + wanted.width(), false)
        : new Run(wanted, wanted.toString(), true);
  }

  void save(List<Losses> epochs) throws IOException {
    byte[] description = run.getBytes(StandardCharsets.UTF_8);
    int floats = rows.stream().mapToInt(FloatBuffer::limit).sum();
    ByteBuffer out =
        ByteBuffer.allocate(
            FIXED_SIZE
                + description.length
                + 2 * Double.BYTES * epochs.size()
                + Float.BYTES * floats);
    out.putLong(MAGIC).putInt(version).putInt(description.length).put(description);
    out.putInt(epochs.size());
    epochs.forEach(epoch -> out.putDouble(epoch.training()).putDouble(epoch.validation()));
    for (FloatBuffer row : rows) {
      for (int i = 0; i < row.limit(); i++) {
        out.putFloat(row.get(i));
      }
    }
    WholeFile.write(file, out.putInt(checksum(out)).array());
  }

  /** Restores the state if there is a checkpoint, and returns the finished epochs' losses. */
  List<Losses> restore() throws IOException {
    List<Losses> epochs = new ArrayList<>();
    if (!Files.exists(file)) {
      return epochs;
    }
    ByteBuffer in = read(file).position(Long.BYTES + Integer.BYTES);
    byte[] description = new byte[in.getInt()];
    in.get(description);
    String saved = new String(description, StandardCharsets.UTF_8);
    if (!saved.equals(run)) {
      throw new IOException(
          file + " belongs to the run [" + saved + "], not [" + run + "]; choose another --out");
    }
    for (int left = in.getInt(); left > 0; left--) {
      epochs.add(new Losses(in.getDouble(), in.getDouble()));
    }
    for (FloatBuffer row : rows) {
      for (int i = 0; i < row.limit(); i++) {
        row.put(i, in.getFloat());
      }
    }
    return epochs;
  }

  private static int versionOf(Path file) throws IOException {
    int version = Files.exists(file) ? read(file).getInt() : VERSION;
    if (version < 1 || version > VERSION) {
      throw new IOException(
          file + " has format " + version + ", and this lab reads 1 to " + VERSION);
    }
    return version;
  }

  private static ByteBuffer read(Path file) throws IOException {
    ByteBuffer in = ByteBuffer.wrap(Files.readAllBytes(file));
    if (in.limit() < FIXED_SIZE
        || in.getLong() != MAGIC
        || in.getInt(in.limit() - Integer.BYTES) != checksum(in)) {
      throw new IOException(file + " is damaged, or is no checkpoint");
    }
    return in;
  }

  private static int checksum(ByteBuffer file) {
    CRC32 crc = new CRC32();
    crc.update(file.slice(0, file.limit() - Integer.BYTES));
    return (int) crc.getValue();
  }
}

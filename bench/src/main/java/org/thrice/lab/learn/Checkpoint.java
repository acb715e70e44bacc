package org.thrice.lab.learn;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.CRC32;
import org.thrice.lab.job.WholeFile;

/**
 * The whole state of a descent after an epoch. Version 2, big-endian:
 *
 * <pre>
 * "THRICECP"   int32 version   int32 length   the run's description
 * int32 epochs   float64 training and validation loss of each
 * float32 parameters, Adam's means, Adam's variances   int32 CRC-32 of all before
 * </pre>
 *
 * <p>Version 1 has only the rows of {@link Objective#isInFormat1}; the others start afresh.
 */
final class Checkpoint {
  private static final long MAGIC = 0x5448_5249_4345_4350L;
  private static final int VERSION = 2;
  private static final int FIXED_SIZE = Long.BYTES + 4 * Integer.BYTES;

  private final Path file;
  private final String run;
  private final List<float[]> rows = new ArrayList<>();
  private final List<float[]> rowsInFormat1 = new ArrayList<>();

  Checkpoint(Path file, String run, Objective objective, AdamW optimiser) {
    this.file = file;
    this.run = run;
    for (float[][] table : List.of(objective.parameters(), optimiser.means, optimiser.variances)) {
      for (int row = 0; row < table.length; row++) {
        rows.add(table[row]);
        if (objective.isInFormat1(row)) {
          rowsInFormat1.add(table[row]);
        }
      }
    }
  }

  void save(List<Losses> epochs) throws IOException {
    byte[] description = run.getBytes(StandardCharsets.UTF_8);
    int floats = rows.stream().mapToInt(row -> row.length).sum();
    ByteBuffer out =
        ByteBuffer.allocate(
            FIXED_SIZE
                + description.length
                + 2 * Double.BYTES * epochs.size()
                + Float.BYTES * floats);
    out.putLong(MAGIC).putInt(VERSION).putInt(description.length).put(description);
    out.putInt(epochs.size());
    epochs.forEach(epoch -> out.putDouble(epoch.training()).putDouble(epoch.validation()));
    for (float[] row : rows) {
      for (float value : row) {
        out.putFloat(value);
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
    ByteBuffer in = ByteBuffer.wrap(Files.readAllBytes(file));
    if (in.limit() < FIXED_SIZE
        || in.getLong() != MAGIC
        || in.getInt(in.limit() - Integer.BYTES) != checksum(in)) {
      throw new IOException(file + " is damaged, or is no checkpoint");
    }
    int version = in.getInt();
    if (version < 1 || version > VERSION) {
      throw new IOException(
          file + " has format " + version + ", and this lab reads 1 to " + VERSION);
    }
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
    for (float[] row : version == 1 ? rowsInFormat1 : rows) {
      for (int i = 0; i < row.length; i++) {
        row[i] = in.getFloat();
      }
    }
    return epochs;
  }

  private static int checksum(ByteBuffer file) {
    CRC32 crc = new CRC32();
    crc.update(file.slice(0, file.limit() - Integer.BYTES));
    return (int) crc.getValue();
  }
}

package org.thrice.lab.train;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import java.util.zip.CRC32;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.thrice.eval.nnue.Features;
import org.thrice.eval.nnue.Network;
import org.thrice.eval.nnue.NetworkFile;
import org.thrice.lab.LabRun;

class OldCheckpointTest {
  private static final String TRAIN = "train @games --width 32 --epochs 1 --out @a.nnue";
  private static final int ROW_BYTES = 32 * Float.BYTES;

  /** The parameters, and Adam's two moments. */
  private static final int TABLES = 3;

  /** As in the files of the last release with format 1. */
  private static final int ROWS_IN_FORMAT_1 = 6954;

  @TempDir Path folder;

  @Test
  void aCheckpointOfFormat1GivesTheWeightsThatItHolds() throws IOException {
    LabRun.succeed(folder, "selfplay --seed 5 --nodes 20 --games 300 --out @games");
    LabRun.succeed(folder, TRAIN);
    Network whole = NetworkFile.read(folder.resolve("a.nnue"));
    Path checkpoint = folder.resolve("a.nnue.checkpoint");
    Files.write(checkpoint, inFormat1(Files.readAllBytes(checkpoint)));

    LabRun.succeed(folder, TRAIN);
    Network restored = NetworkFile.read(folder.resolve("a.nnue"));
    for (int row = 0; row < Factors.BIAS_ROW; row++) {
      boolean held = row >= Features.INPUTS || Features.isInFormat1(row);
      for (int unit = 0; unit < whole.width(); unit++) {
        assertEquals(held ? whole.weight(row, unit) : 0, restored.weight(row, unit));
      }
    }
  }

  private static byte[] inFormat1(byte[] file) {
    Factors factors = new Factors();
    int rows = factors.parameterRows();
    int[] kept = IntStream.range(0, rows).filter(factors::isInFormat1).toArray();
    assertThat(kept).hasSize(ROWS_IN_FORMAT_1);
    int header = file.length - Integer.BYTES - TABLES * rows * ROW_BYTES;
    ByteBuffer old = ByteBuffer.allocate(header + TABLES * kept.length * ROW_BYTES + Integer.BYTES);
    old.put(file, 0, header).putInt(Long.BYTES, 1);
    for (int table = 0; table < TABLES; table++) {
      for (int row : kept) {
        old.put(file, header + (table * rows + row) * ROW_BYTES, ROW_BYTES);
      }
    }
    CRC32 crc = new CRC32();
    crc.update(old.array(), 0, old.position());
    return old.putInt((int) crc.getValue()).array();
  }
}

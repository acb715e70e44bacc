package org.thrice.lab.train;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.zip.CRC32;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.thrice.eval.Evaluation;
import org.thrice.eval.Evaluator;
import org.thrice.eval.Tapered;
import org.thrice.eval.handcrafted.Weights;
import org.thrice.eval.nnue.NetworkFile;
import org.thrice.lab.LabRun;
import org.thrice.search.Bench;

/** The numbers of rows and the scores are those that the releases gave for these same files. */
class OldCheckpointTest {
  private static final String RUN = ", 300 games (db57d1bddb7922d8), 0.0, 0.7, rate ";

  @TempDir static Path folder;

  @BeforeAll
  static void playGames() {
    LabRun.succeed(folder, "selfplay --seed 5 --nodes 20 --games 300 --out @games");
  }

  @ParameterizedTest
  @CsvSource({
    "1, 6954, 8 8 10 9 27 31 8 8 20 -22",
    "2, 11308, -41 -55 -25 13 -17 -10 -12 -4 28 -38"
  })
  void aNetworksCheckpointGivesTheScoresThatItDid(int version, int rows, String scores)
      throws IOException {
    write("a.nnue", version, "width 32" + RUN + "0.002, decay 0.1, 1 epochs", 32 * rows, 0.1f);
    LabRun.succeed(folder, "train @games --width 32 --epochs 1 --out @a.nnue");

    Evaluator network = new Evaluation(NetworkFile.read(folder.resolve("a.nnue"))).get();
    assertThat(Bench.positions().stream().map(board -> "" + network.evaluate(board)))
        .startsWith(scores.split(" ", -1));
  }

  @Test
  void anUnfinishedRunGoesOnAndCanBeResumedAgain() throws IOException {
    write("b.nnue", 2, "width 32" + RUN + "0.002, decay 0.1, 2 epochs", 32 * 11308, 0.1f);
    String train = "train @games --width 32 --epochs 2 --out @b.nnue";

    LabRun run = LabRun.of(folder, train);
    assertThat(run.err()).contains("epoch 2/2").doesNotContain("epoch 1/2");
    assertThat(LabRun.succeed(folder, train)).isEqualTo(run.out());
  }

  @Test
  void aCheckpointOfHandcraftedWeightsGivesItsChanges() throws IOException {
    write("c", 2, "handcrafted weights" + RUN + "2.0, decay 5.0E-4, 1 epochs", 2 * 445, 40);
    LabRun.succeed(folder, "tune weights @games --epochs 1 --out @c");

    Weights tuned = Weights.parse(Files.readString(folder.resolve("c")));
    long change = tuned.get(444) - Weights.builtIn().get(444);
    assertThat(List.of(Tapered.middlegame(change), Tapered.endgame(change)))
        .containsExactly(12, -17);
  }

  /** Writes a checkpoint after one epoch, with random parameters. */
  private static void write(String out, int version, String run, int floats, float spread)
      throws IOException {
    byte[] description = (run + ", seed 1").getBytes(UTF_8);
    ByteBuffer file = ByteBuffer.allocate(40 + description.length + 3 * Float.BYTES * floats);
    file.put("THRICECP".getBytes(UTF_8)).putInt(version).putInt(description.length);
    file.put(description).putInt(1).putDouble(0.1).putDouble(0.1);
    Random random = new Random(1);
    for (int i = 0; i < floats; i++) {
      file.putFloat((random.nextFloat() - 0.5f) * spread);
    }
    CRC32 crc = new CRC32();
    crc.update(file.array(), 0, file.limit() - Integer.BYTES);
    file.putInt(file.limit() - Integer.BYTES, (int) crc.getValue());
    Files.write(folder.resolve(out + ".checkpoint"), file.array());
  }
}

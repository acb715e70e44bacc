package org.thrice.eval.nnue;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.zip.CRC32;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.thrice.eval.Evaluator;
import org.thrice.search.Bench;

class NetworkFileTest {
  private static final Shape SHAPE =
      new Shape(64, 32, "ab".repeat(16), List.of(Aspect.FORCES, Aspect.CHECKS));

  private final byte[] file =
      NetworkFile.encode(SHAPE, new short[new Features(SHAPE).size()], new int[0]);

  @Test
  void aFileDescribesItsOwnShape() {
    assertThat(NetworkFile.decode(file).shape()).isEqualTo(SHAPE);
  }

  @Test
  void theQuickHashIsTheNetworksOwn() {
    assertThat(NetworkFile.builtInHash()).isEqualTo(Network.builtIn().hash());
  }

  /** The hash and the scores are those that the last release with format 1 gave for this file. */
  @Test
  void aNetworkOfFormat1KeepsItsScores() {
    Network network = NetworkFile.decode(randomOldFile(1, 5762));
    Evaluator evaluator = new Nnue(network, Kernels.fastest());
    assertThat(network.hash()).isEqualTo("8442db8c");
    assertThat(Bench.positions().stream().map(evaluator::evaluate))
        .startsWith(172, 746, 431, 914, 602, 236, 578, 99, 703, 391, 426, 10);
  }

  /** The hash and the scores are those that the last release with format 2 gave for this file. */
  @Test
  void aNetworkOfFormat2KeepsItsScores() {
    Network network = NetworkFile.decode(randomOldFile(2, 9866));
    Evaluator evaluator = new Nnue(network, Kernels.fastest());

    assertThat(network.hash()).isEqualTo("80d0e341");
    assertThat(Bench.positions().stream().map(evaluator::evaluate))
        .startsWith(785, 965, 771, 202, 260, 520, 213, 1227, 241, 541, -12, 100);
  }

  private static byte[] randomOldFile(int version, int rows) {
    int width = 32;
    int weights = rows * width;
    ByteBuffer file = ByteBuffer.allocate(20 + 2 * weights + 4 * 9).order(ByteOrder.LITTLE_ENDIAN);
    file.put("THRICENN".getBytes(US_ASCII)).putInt(version).putInt(width).putInt(0);
    Random random = new Random(1);
    for (int i = 0; i < weights; i++) {
      file.putShort((short) (random.nextInt(61) - 28));
    }
    for (int head = 0; head < 9; head++) {
      file.putInt(1000 * head);
    }
    CRC32 crc = new CRC32();
    crc.update(file.array(), 20, file.limit() - 20);
    return file.putInt(16, (int) crc.getValue()).array();
  }

  @ParameterizedTest
  @CsvSource({
    "0, not a Thrice network",
    "9, format 259",
    "15, cut short",
    "20, width",
    "59, no aspect GORCES",
    "16, checksum",
    "999, checksum"
  })
  void aChangedByteIsRefusedWithTheCause(int offset, String cause) {
    file[offset] ^= 1;
    assertThatThrownBy(() -> NetworkFile.decode(file)).hasMessageContaining(cause);
  }

  @Test
  void aFileOfTheWrongLengthIsRefused() {
    assertThatThrownBy(() -> NetworkFile.decode(Arrays.copyOf(file, 5000)))
        .hasMessageContaining("cut short");
    assertThatThrownBy(() -> NetworkFile.decode(Arrays.copyOf(file, file.length + 1)))
        .hasMessageContaining("too long");
  }
}

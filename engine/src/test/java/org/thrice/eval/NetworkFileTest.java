package org.thrice.eval;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NetworkFileTest {
  private final byte[] file = Resources.read(NetworkFile.BUILT_IN);

  @Test
  void theQuickHashIsTheNetworksOwn() {
    assertThat(NetworkFile.builtInHash()).isEqualTo(Network.builtIn().hash());
  }

  @ParameterizedTest
  @CsvSource({
    "0, not a Thrice network",
    "8, format 0",
    "12, width",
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

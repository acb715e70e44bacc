package org.thrice.lab.job;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class JournalTest {
  private static final Journal.Format FORMAT = new Journal.Format("THRICETT", 1, "test file");
  private static final List<String> RECORDS = List.of("first", "second", "third");

  @TempDir Path folder;
  private Path file;
  private byte[] whole;

  @BeforeEach
  void write() throws IOException {
    file = folder.resolve("journal");
    complete();
    whole = Files.readAllBytes(file);
  }

  /** Appends the records that are missing, and returns how many were there. */
  private int complete() throws IOException {
    List<String> found = new ArrayList<>();
    try (Journal journal =
        Journal.resume(file, FORMAT, record -> found.add(UTF_8.decode(record).toString()))) {
      assertThat(found).isEqualTo(RECORDS.subList(0, found.size()));
      for (String record : RECORDS.subList(found.size(), RECORDS.size())) {
        journal.append(record.getBytes(UTF_8));
      }
    }
    return found.size();
  }

  @Test
  void aCutAtAnyByteCostsOnlyTheRecordThatItTears() throws IOException {
    for (int length = 0; length < whole.length; length++) {
      Files.write(file, Arrays.copyOf(whole, length));
      assertThat(complete()).isEqualTo(length < 25 ? 0 : length < 39 ? 1 : 2);
      assertThat(file).hasBinaryContent(whole);
    }
  }

  @Test
  void aChangeToAnyByteIsReportedAndTheFileIsLeftAlone() throws IOException {
    for (int i = 0; i < whole.length; i++) {
      byte[] damaged = whole.clone();
      damaged[i] ^= 4;
      Files.write(file, damaged);
      String cause = i < 8 ? "is not a test file" : i < 12 ? "has format" : "is damaged at byte";
      assertThatThrownBy(this::complete).hasMessageContaining(cause);
      assertThat(file).hasBinaryContent(damaged);
    }
  }
}

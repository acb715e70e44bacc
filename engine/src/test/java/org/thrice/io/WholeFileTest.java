package org.thrice.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WholeFileTest {
  @TempDir Path folder;

  @Test
  void aFileIsReplacedOnlyWhenItIsPublished() throws IOException {
    Path file = Files.writeString(folder.resolve("out"), "old");
    try (WholeFile dropped = WholeFile.open(file)) {
      dropped.append("half");
      assertThat(dropped.replacesEarlierFile()).isTrue();
    }
    assertThat(file).hasContent("old");
    WholeFile.write(file, "new".getBytes(UTF_8));
    assertThat(file).hasContent("new");
    assertThat(folder.toFile().list()).containsExactly("out");
  }

  @Test
  void anAbandonedDraftIsRemovedAndOneInUseIsNot() throws IOException {
    Files.writeString(folder.resolve(".thrice-5eed.partial"), "left by a killed process");
    Files.writeString(folder.resolve("mine.partial"), "a user's");
    try (WholeFile slow = WholeFile.open(folder.resolve("slow"))) {
      WholeFile.write(folder.resolve("quick"), new byte[1]);
      slow.publish();
    }
    assertThat(folder.toFile().list()).containsExactlyInAnyOrder("slow", "quick", "mine.partial");
  }
}

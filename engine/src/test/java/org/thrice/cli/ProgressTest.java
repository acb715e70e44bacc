package org.thrice.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import org.junit.jupiter.api.Test;
import org.thrice.cli.terminal.Progress;
import org.thrice.cli.terminal.Streams;
import org.thrice.report.text.Style;

class ProgressTest {
  private final ByteArrayOutputStream err = new ByteArrayOutputStream();
  private final Streams toFiles =
      new Streams(
          InputStream.nullInputStream(),
          OutputStream.nullOutputStream(),
          err,
          UTF_8,
          new Style(false, false),
          false,
          false);

  @Test
  void aLogEndsWithTheLastCountInPlainLines() {
    try (Progress progress = Progress.logged(toFiles, "Playing", "games", 8, 10)) {
      progress.step("+5 -4");
      progress.step("+6 -4");
    }
    assertThat(err.toString(UTF_8))
        .contains("10/10 games")
        .endsWith("+6 -4\n")
        .doesNotContain("\033", "\r");
  }

  @Test
  void aBarForTerminalsLeavesOnlyItsNotesInAFile() {
    try (Progress progress = Progress.onTerminal(toFiles, "Reviewing", "moves", () -> 1)) {
      progress.step();
      progress.note("a note");
    }
    assertThat(err.toString(UTF_8)).isEqualTo("thrice: a note\n");
  }
}

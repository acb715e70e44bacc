package org.thrice.lab.job;

import java.io.IOException;
import java.io.OutputStream;
import org.apache.commons.io.output.WriterOutputStream;
import org.thrice.cli.terminal.Progress;
import org.thrice.cli.terminal.Streams;
import picocli.CommandLine.Model.CommandSpec;

/** What the lab's long jobs have in common. */
public final class Jobs {
  private Jobs() {}

  /** Shows a job's progress on standard error, of which some may have been made in earlier runs. */
  public static Progress progress(CommandSpec command, String unit, long done, long total)
      throws IOException {
    Streams process = Streams.ofProcess();
    OutputStream err =
        WriterOutputStream.builder()
            .setWriter(command.commandLine().getErr())
            .setCharset(process.charset())
            .setWriteImmediately(true)
            .get();
    Streams streams =
        new Streams(
            process.in(),
            process.out(),
            err,
            process.charset(),
            process.style(),
            process.liveOut(),
            process.liveErr());
    return Progress.logged(streams, command.name(), unit, done, total);
  }
}

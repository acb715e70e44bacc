package org.thrice.lab;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.Arrays;

/** What a lab command left, when run in this JVM. */
public record LabRun(int status, String out, String err) {
  /** Runs a command line in which {@code @} stands for a folder. */
  public static LabRun of(Path folder, String line) {
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    String[] words =
        Arrays.stream(line.split(" ", -1))
            .map(word -> word.replace("@", folder + "/"))
            .toArray(String[]::new);
    int status =
        Lab.commandLine().setOut(new PrintWriter(out)).setErr(new PrintWriter(err)).execute(words);
    return new LabRun(status, out.toString(), err.toString());
  }

  /** Runs a command line that has to succeed, and returns its output. */
  public static String succeed(Path folder, String line) {
    LabRun run = of(folder, line);
    assertThat(run.status()).as(run.err()).isZero();
    return run.out();
  }
}

package org.thrice.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.thrice.io.WholeFile;

/** A {@link WholeFile} that the user named. A failure ends the command, with that name. */
final class OutputFile implements AutoCloseable {
  final Path name;
  private final WholeFile file;

  /** Fails now, before any work is done, if the file can't be written. */
  OutputFile(Path name) {
    this.name = name;
    try {
      file = WholeFile.open(name);
    } catch (IOException e) {
      throw unwritable(e);
    }
  }

  private interface Step {
    void take() throws IOException;
  }

  void append(String text) {
    attempt(() -> file.append(text));
  }

  void append(byte[] bytes) {
    attempt(() -> file.append(bytes));
  }

  boolean replacesEarlierFile() {
    return file.replacesEarlierFile();
  }

  /** No file is replaced before all are on the disk. */
  static void publish(List<OutputFile> outputs) {
    outputs.forEach(output -> output.attempt(output.file::sync));
    outputs.forEach(output -> output.attempt(output.file::publish));
  }

  @Override
  public void close() {
    attempt(file::close);
  }

  private void attempt(Step step) {
    try {
      step.take();
    } catch (IOException e) {
      throw unwritable(e);
    }
  }

  private Failure unwritable(IOException cause) {
    return new Failure("can't write " + name, cause);
  }
}

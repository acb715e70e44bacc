package org.thrice.fuzz;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;

/** What Jazzer runs; the property {@code thrice.parser} names the {@link Target}. */
public final class Fuzz {
  private static final Target TARGET =
      Target.valueOf(System.getProperty("thrice.parser").toUpperCase(Locale.ROOT));

  private Fuzz() {}

  /** Writes the seeds to a folder. */
  public static void main(String[] args) throws IOException {
    Path corpus = Files.createDirectories(Path.of(args[0]));
    for (byte[] seed : TARGET.seeds()) {
      Files.write(corpus.resolve("seed" + Arrays.hashCode(seed)), seed);
    }
  }

  public static void fuzzerTestOneInput(byte[] input) throws IOException {
    TARGET.read(input);
  }
}

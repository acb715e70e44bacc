package org.thrice;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import org.thrice.eval.nnue.NetworkFile;

/** Says which Thrice this is. */
public final class Version {
  private Version() {}

  /** Returns the name, the version and the built-in network's hash. */
  public static String describe() {
    try (InputStream in =
        Objects.requireNonNull(Version.class.getResourceAsStream("version.txt"))) {
      String number = new String(in.readAllBytes(), StandardCharsets.UTF_8).strip();
      return "Thrice " + number + " (network " + NetworkFile.builtInHash() + ")";
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}

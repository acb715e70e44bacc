package org.thrice.eval;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;

/** The evaluations' data files inside the jar. */
public final class Resources {
  private Resources() {}

  public static byte[] read(String name) {
    return read(name, Integer.MAX_VALUE);
  }

  public static byte[] read(String name, int maxBytes) {
    try (InputStream in = Resources.class.getResourceAsStream(name)) {
      if (in == null) {
        throw new IllegalStateException("the jar lacks " + name);
      }
      return in.readNBytes(maxBytes);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}

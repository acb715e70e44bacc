package org.thrice.io;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.Reader;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/**
 * Reads UTF-8, and any byte that is none as Latin-1 in Windows's extended form. Deciding byte by
 * byte needs no look-ahead, and suits databases that were joined from files of both kinds.
 */
final class Utf8OrLatin1 extends Reader {
  private static final Charset WINDOWS_LATIN_1 = Charset.forName("windows-1252");
  private static final int NONE = -1;

  private final BufferedInputStream in;
  private Runnable onLatin1;
  private int lowSurrogate = NONE;

  Utf8OrLatin1(BufferedInputStream in, Runnable onFirstLatin1) {
    this.in = in;
    onLatin1 = onFirstLatin1;
  }

  @Override
  public int read() throws IOException {
    int next = lowSurrogate;
    lowSurrogate = NONE;
    if (next == NONE) {
      next = in.read();
      if (next > Byte.MAX_VALUE) {
        String decoded = decode(next);
        next = decoded.charAt(0);
        lowSurrogate = decoded.length() > 1 ? decoded.charAt(1) : NONE;
      }
    }
    return next;
  }

  /** Reads one character at most, so that it never waits for more than is needed. */
  @Override
  public int read(char[] buffer, int offset, int length) throws IOException {
    if (length == 0) {
      return 0;
    }
    int next = read();
    buffer[offset] = (char) next;
    return next == NONE ? NONE : 1;
  }

  @Override
  public void close() throws IOException {
    in.close();
  }

  private String decode(int lead) throws IOException {
    byte[] sequence = new byte[lead >= 0xF0 ? 4 : lead >= 0xE0 ? 3 : 2];
    sequence[0] = (byte) lead;
    in.mark(sequence.length);
    int read = in.readNBytes(sequence, 1, sequence.length - 1);
    String utf8 = new String(sequence, 0, 1 + read, StandardCharsets.UTF_8);
    if (Arrays.equals(utf8.getBytes(StandardCharsets.UTF_8), sequence)) {
      return utf8;
    }
    in.reset();
    onLatin1.run();
    onLatin1 = () -> {};
    return new String(sequence, 0, 1, WINDOWS_LATIN_1);
  }
}

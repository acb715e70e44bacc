package org.thrice.io;

import java.io.BufferedReader;
import java.io.Closeable;
import java.io.IOException;
import java.io.Reader;
import org.jspecify.annotations.Nullable;

/** The numbered lines of a text, with any line ends and a limit on their length. */
public final class Lines implements Closeable {
  public static final int MAX_LENGTH = 1_000_000;

  private static final char BYTE_ORDER_MARK = '\uFEFF';
  private static final char DOS_END_OF_FILE = 0x1A;

  private final Reader text;
  private long number;
  private boolean afterCarriageReturn;
  private boolean lastLineEnded;

  /** Takes over a reader, and never waits for more of it than the next line. */
  public Lines(Reader text) {
    this.text = new BufferedReader(text);
  }

  /** Tells whether the last line had a line end, which that of a file cut short mostly lacks. */
  public boolean isLastLineEnded() {
    return lastLineEnded;
  }

  /** Returns the number of the last line that was read, from 1. */
  public long number() {
    return number;
  }

  /**
   * Returns the next line, or null at the end.
   *
   * @throws IOException also if the input is damaged or not text, or a line is too long
   */
  public @Nullable String next() throws IOException {
    int next = text.read();
    if (next == '\n' && afterCarriageReturn) {
      next = text.read();
    }
    if (next < 0) {
      return null;
    }
    number++;
    StringBuilder line = new StringBuilder();
    for (int length = 1; next >= 0 && next != '\n' && next != '\r'; next = text.read(), length++) {
      if (next == 0) {
        throw new IOException("line " + number + " has a zero byte, so this is not a text file");
      }
      if (length > MAX_LENGTH) {
        throw new IOException("line " + number + " has more than " + MAX_LENGTH + " characters");
      }
      if (next != BYTE_ORDER_MARK && next != DOS_END_OF_FILE) {
        line.append((char) next);
      }
    }
    afterCarriageReturn = next == '\r';
    lastLineEnded = next >= 0;
    return line.toString();
  }

  @Override
  public void close() throws IOException {
    text.close();
  }
}

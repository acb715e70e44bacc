package org.thrice.notation;

import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import org.jspecify.annotations.Nullable;

/** The numbered lines of a text file in any usual encoding, with any line ends, packed or not. */
public final class Lines implements Closeable {
  public static final int MAX_LENGTH = 1_000_000;

  private static final char BYTE_ORDER_MARK = '\uFEFF';
  private static final char DOS_END_OF_FILE = 0x1A;

  private final Reader text;
  private long number;
  private boolean afterCarriageReturn;

  /** Takes over a stream, which is closed even if it can't be read. */
  public Lines(InputStream bytes) throws IOException {
    try {
      text = TextInput.open(bytes);
    } catch (IOException e) {
      bytes.close();
      throw named(e);
    }
  }

  /** Takes over text that is decoded already, and reads no further than each line's end. */
  public Lines(Reader text) {
    this.text = text;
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
    int next = read();
    if (next == '\n' && afterCarriageReturn) {
      next = read();
    }
    if (next < 0) {
      return null;
    }
    number++;
    StringBuilder line = new StringBuilder();
    for (int length = 1; next >= 0 && next != '\n' && next != '\r'; next = read(), length++) {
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
    return line.toString();
  }

  @Override
  public void close() throws IOException {
    text.close();
  }

  private int read() throws IOException {
    try {
      return text.read();
    } catch (EOFException e) {
      throw named(e);
    }
  }

  private static IOException named(IOException e) {
    return e instanceof EOFException ? new IOException("the compressed data is cut short", e) : e;
  }
}

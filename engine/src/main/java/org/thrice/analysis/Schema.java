package org.thrice.analysis;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * One kind of {@link Database}.
 *
 * @param name as in "it is not a Thrice book"
 * @param applicationId tells the kinds apart; not 0
 * @param tables the statements that make an empty file one of this kind
 */
public record Schema(String name, int applicationId, int version, List<String> tables) {
  private static final String MAGIC = "SQLite format 3\0";
  private static final int HEADER_BYTES = 100;
  private static final int VERSION_OFFSET = 60;
  private static final int APPLICATION_OFFSET = 68;

  /**
   * Refuses a file that is neither empty nor of this kind. The header is read without SQLite, which
   * may write to a file that it only opens.
   */
  void requireFits(Path file) throws IOException {
    ByteBuffer header = header(file);
    if (!header.hasRemaining()) {
      return;
    }
    if (!US_ASCII.decode(header.duplicate()).toString().startsWith(MAGIC)) {
      throw new IOException("it is not a Thrice " + name);
    }
    if (header.remaining() < HEADER_BYTES) {
      throw new IOException("it is damaged");
    }
    if (header.getInt(APPLICATION_OFFSET) != applicationId) {
      throw new IOException("it is an SQLite database, but not a Thrice " + name);
    }
    if (header.getInt(VERSION_OFFSET) > version) {
      throw new IOException("it is a " + name + " of a newer version of Thrice");
    }
  }

  private static ByteBuffer header(Path file) throws IOException {
    if (Files.exists(file) && !Files.isRegularFile(file)) {
      throw new IOException(Files.isDirectory(file) ? "it is a folder" : "it is not a file");
    }
    try (InputStream in = Files.newInputStream(file)) {
      return ByteBuffer.wrap(in.readNBytes(HEADER_BYTES));
    }
  }
}

package org.thrice.lab.job;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.BufferedInputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.function.Consumer;
import java.util.zip.CRC32;

/**
 * A file of records that only grows, and loses at most the last one when its writer is killed.
 *
 * <pre>
 * 8 bytes magic   int32 version
 * each record:    uint16 length   uint16 its complement   int32 CRC-32   payload
 * </pre>
 *
 * <p>Numbers are big-endian. The complement tells a damaged length from a torn tail.
 */
public final class Journal implements Closeable {
  /**
   * What kind of journal a file is.
   *
   * @param version that of new files; all earlier ones are read too
   * @param name for messages
   */
  public record Format(String magic, int version, String name) {}

  private static final int MAGIC_SIZE = 8;
  private static final int HEADER_SIZE = MAGIC_SIZE + Integer.BYTES;
  private static final int FRAME_SIZE = 8;
  private static final int MAX_PAYLOAD = 0xFFFF;

  private final FileChannel channel;

  private Journal(FileChannel channel) {
    this.channel = channel;
  }

  /** Returns the version of this file, which an older lab may have begun. */
  public int version() throws IOException {
    ByteBuffer version = ByteBuffer.allocate(Integer.BYTES);
    channel.read(version, MAGIC_SIZE);
    return version.getInt(0);
  }

  /** Hands over each whole record. A torn tail is passed over, and damage is an error. */
  public static void read(Path file, Format format, Consumer<ByteBuffer> records)
      throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      scan(file, in, format, records);
    }
  }

  /** Opens or creates a journal to append to, after handing over the records that it has. */
  public static Journal resume(Path file, Format format, Consumer<ByteBuffer> records)
      throws IOException {
    FileChannel channel = FileChannel.open(file, CREATE, READ, WRITE);
    try {
      if (channel.tryLock() == null) {
        throw new IOException(file + " is being written by another process");
      }
      long end = scan(file, Channels.newInputStream(channel), format, records);
      channel.truncate(end).position(end);
      Journal journal = new Journal(channel);
      if (end == 0) {
        journal.write(ByteBuffer.wrap(header(format)));
      }
      return journal;
    } catch (IOException | RuntimeException e) {
      channel.close();
      throw e;
    }
  }

  /** Tells whether a file begins as journals of this kind do. */
  public static boolean isOf(Path file, Format format) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      return format.magic().equals(new String(in.readNBytes(MAGIC_SIZE), StandardCharsets.UTF_8));
    }
  }

  public synchronized void append(byte[] payload) throws IOException {
    if (payload.length > MAX_PAYLOAD) {
      throw new IOException("a record of " + payload.length + " bytes is too long to store");
    }
    ByteBuffer record = ByteBuffer.allocate(FRAME_SIZE + payload.length);
    record.putChar((char) payload.length).putChar((char) ~payload.length);
    write(record.putInt(checksum(payload)).put(payload).flip());
  }

  @Override
  public void close() throws IOException {
    channel.close();
  }

  private void write(ByteBuffer bytes) throws IOException {
    while (bytes.hasRemaining()) {
      channel.write(bytes);
    }
  }

  /** Returns where the last whole record ends. */
  private static long scan(Path file, InputStream raw, Format format, Consumer<ByteBuffer> records)
      throws IOException {
    InputStream in = new BufferedInputStream(raw);
    if (!readHeader(file, in.readNBytes(HEADER_SIZE), format)) {
      return 0;
    }
    for (long end = HEADER_SIZE; ; ) {
      ByteBuffer frame = ByteBuffer.wrap(in.readNBytes(FRAME_SIZE));
      if (frame.limit() < FRAME_SIZE) {
        return end;
      }
      int length = frame.getChar();
      if (frame.getChar() != (char) ~length) {
        throw damage(file, end);
      }
      byte[] payload = in.readNBytes(length);
      if (payload.length < length) {
        return end;
      }
      if (frame.getInt() != checksum(payload)) {
        throw damage(file, end);
      }
      records.accept(ByteBuffer.wrap(payload));
      end += FRAME_SIZE + length;
    }
  }

  /** Returns false if the header itself is torn. */
  private static boolean readHeader(Path file, byte[] found, Format format) throws IOException {
    int difference = Arrays.mismatch(found, header(format));
    if (difference < 0 || difference == found.length) {
      return difference < 0;
    }
    if (difference < MAGIC_SIZE || found.length < HEADER_SIZE) {
      throw new IOException(file + " is not a " + format.name());
    }
    int version = ByteBuffer.wrap(found).getInt(MAGIC_SIZE);
    if (version >= 1 && version < format.version()) {
      return true;
    }
    throw new IOException(
        file + " has format " + version + ", and this lab reads up to " + format.version());
  }

  private static IOException damage(Path file, long offset) {
    return new IOException(
        file + " is damaged at byte " + offset + "; cut there, it keeps the earlier records");
  }

  private static byte[] header(Format format) {
    return ByteBuffer.allocate(HEADER_SIZE)
        .put(format.magic().getBytes(StandardCharsets.US_ASCII))
        .putInt(format.version())
        .array();
  }

  private static int checksum(byte[] payload) {
    CRC32 crc = new CRC32();
    crc.update(payload);
    return (int) crc.getValue();
  }
}

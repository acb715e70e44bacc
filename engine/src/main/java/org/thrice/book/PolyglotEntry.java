package org.thrice.book;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * One move of a Polyglot file: 16 bytes, of which the last four are not used.
 *
 * @param key and {@code move} are as {@link Polyglot} makes them
 * @param weight from 0 to 65535
 */
public record PolyglotEntry(long key, int move, int weight) {
  private static final int BYTES = 16;

  private static final Comparator<PolyglotEntry> BY_KEY =
      Comparator.comparing(PolyglotEntry::key, Long::compareUnsigned);

  /** The format has no header, but no other file is likely to be in the order of its keys. */
  public static List<PolyglotEntry> read(byte[] file) throws IOException {
    if (file.length == 0) {
      throw new IOException("it is empty");
    }
    List<PolyglotEntry> entries = new ArrayList<>();
    ByteBuffer in = ByteBuffer.wrap(file);
    while (in.remaining() >= BYTES) {
      entries.add(new PolyglotEntry(in.getLong(), in.getChar(), in.getChar()));
      in.position(entries.size() * BYTES);
    }
    if (in.hasRemaining() || !entries.equals(entries.stream().sorted(BY_KEY).toList())) {
      throw new IOException("it is not a Polyglot book, or it is damaged");
    }
    return entries;
  }

  /** Returns a file of entries; those of one position keep their order. */
  public static byte[] write(List<PolyglotEntry> entries) {
    ByteBuffer out = ByteBuffer.allocate(entries.size() * BYTES);
    for (PolyglotEntry entry : entries.stream().sorted(BY_KEY).toList()) {
      out.putLong(entry.key).putChar((char) entry.move).putChar((char) entry.weight).putInt(0);
    }
    return out.array();
  }
}

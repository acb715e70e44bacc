package org.thrice.lab.learn;

import it.unimi.dsi.fastutil.chars.CharArrayList;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.CharBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/**
 * Runs on disk, dealt out at random to the files of {@link Chunk}s. Shuffling each chunk in memory
 * then shuffles the whole, however large that is. The files last until it is closed.
 */
final class Dataset implements Closeable {
  static final int BUFFER_BYTES = 1 << 16;

  private static final int POSITIONS_PER_CHUNK = 1 << 19;

  private final List<Path> files = new ArrayList<>();
  private final List<ByteBuffer> bytes = new ArrayList<>();
  private final List<CharBuffer> pending = new ArrayList<>();
  private final SplittableRandom random;
  private long size;

  /** Makes room for at most about so many positions, in files whose names start as given. */
  Dataset(Path stem, long capacity, long seed) throws IOException {
    random = new SplittableRandom(seed);
    for (int chunk = 0; chunk <= capacity / POSITIONS_PER_CHUNK; chunk++) {
      // This also empties a file that a killed run has left.
      files.add(Files.write(Path.of(stem + "-" + chunk), new byte[0]));
      bytes.add(ByteBuffer.allocate(BUFFER_BYTES).order(ByteOrder.nativeOrder()));
      pending.add(bytes.get(chunk).asCharBuffer());
    }
  }

  /** Deals out runs that follow each other. */
  void addAll(CharArrayList list) {
    char[] runs = list.elements();
    for (int at = 0; at < list.size(); at += runs[at]) {
      int chunk = random.nextInt(files.size());
      if (pending.get(chunk).remaining() < runs[at]) {
        flush(chunk);
      }
      pending.get(chunk).put(runs, at, runs[at]);
      size += runs[at + 1];
    }
  }

  /** Returns the number of positions. */
  long size() {
    return size;
  }

  /** Returns the chunks' files, in a new list. */
  List<Path> chunks() {
    IntStream.range(0, files.size()).forEach(this::flush);
    return new ArrayList<>(files);
  }

  @Override
  public void close() throws IOException {
    for (Path file : files) {
      Files.deleteIfExists(file);
    }
  }

  /** A file is open only for this moment, since there may be thousands. */
  private void flush(int chunk) {
    try (OutputStream out = Files.newOutputStream(files.get(chunk), StandardOpenOption.APPEND)) {
      out.write(bytes.get(chunk).array(), 0, pending.get(chunk).position() * Character.BYTES);
      pending.get(chunk).clear();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}

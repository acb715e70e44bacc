package org.thrice.lab.learn;

import it.unimi.dsi.fastutil.chars.CharArrayList;
import it.unimi.dsi.fastutil.chars.CharArrays;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.LongArrays;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.CharBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;

/**
 * As many samples of a {@link Dataset} as are held in memory at a time. In its file, each is
 *
 * <pre>
 * uint16 the sample's length   uint16 the target, in 65535ths   uint16[] the sample
 * </pre>
 */
final class Chunk {
  private static final int HEADER = 2;
  private static final float TARGET_SCALE = Character.MAX_VALUE;

  private char[] samples = {};
  private char[] spare = {};
  private final IntArrayList starts = new IntArrayList();

  /** Appends a sample to the content of a file. */
  static void write(CharBuffer out, CharArrayList sample, float target) {
    out.put((char) sample.size()).put((char) Math.round(target * TARGET_SCALE));
    out.put(sample.elements(), 0, sample.size());
  }

  static boolean fits(CharBuffer out, CharArrayList sample) {
    return out.remaining() >= HEADER + sample.size();
  }

  /** Replaces the samples with those of a file. */
  void load(Path file) throws IOException {
    int length = 0;
    ByteBuffer bytes = ByteBuffer.allocate(Dataset.BUFFER_BYTES).order(ByteOrder.nativeOrder());
    try (InputStream in = Files.newInputStream(file)) {
      samples = CharArrays.grow(samples, Math.toIntExact(Files.size(file) / Character.BYTES), 0);
      for (int read; (read = in.readNBytes(bytes.array(), 0, bytes.capacity())) > 0; ) {
        bytes.asCharBuffer().get(samples, length, read / Character.BYTES);
        length += read / Character.BYTES;
      }
    }
    starts.clear();
    for (int at = 0; at < length; at += HEADER + samples[at]) {
      starts.add(at + HEADER);
    }
  }

  /** Moves the samples themselves, since training is quicker if it can read them in order. */
  void shuffle(Random random) {
    long[] order = new long[size()];
    Arrays.setAll(order, i -> (long) (start(i) - HEADER) << 32 | samples[start(i) - HEADER]);
    LongArrays.shuffle(order, random);
    char[] shuffled = CharArrays.grow(spare, samples.length, 0);
    for (int i = 0, at = 0; i < order.length; i++) {
      int length = HEADER + (int) order[i];
      System.arraycopy(samples, (int) (order[i] >> 32), shuffled, at, length);
      starts.set(i, at + HEADER);
      at += length;
    }
    spare = samples;
    samples = shuffled;
  }

  int size() {
    return starts.size();
  }

  char[] samples() {
    return samples;
  }

  int start(int sample) {
    return starts.getInt(sample);
  }

  float target(int sample) {
    return samples[start(sample) - 1] / TARGET_SCALE;
  }
}

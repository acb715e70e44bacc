package org.thrice.lab.learn;

import it.unimi.dsi.fastutil.chars.CharArrays;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.LongStream;

/**
 * As many runs of a {@link Dataset} as are held in memory at a time. In its file, in 16-bit
 * numbers:
 *
 * <pre>
 * each run:      its length   the number of its samples   the samples
 * each sample:   its length   the target, in 65535ths     what the model wrote
 * </pre>
 */
final class Chunk {
  /** The size of a run's header, and of a sample's. Their lengths include it. */
  static final int HEADER = 2;

  static final float TARGET_SCALE = Character.MAX_VALUE;

  private char[] runs = {};
  private char[] spare = {};
  private final IntArrayList starts = new IntArrayList();

  static float target(Batch batch, int sample) {
    return batch.samples()[batch.start(sample) - 1] / TARGET_SCALE;
  }

  /** Replaces the runs with those of a file. */
  void load(Path file) {
    int length = 0;
    ByteBuffer bytes = ByteBuffer.allocate(Dataset.BUFFER_BYTES).order(ByteOrder.nativeOrder());
    try (InputStream in = Files.newInputStream(file)) {
      runs = CharArrays.grow(runs, Math.toIntExact(Files.size(file) / Character.BYTES), 0);
      for (int read; (read = in.readNBytes(bytes.array(), 0, bytes.capacity())) > 0; ) {
        bytes.asCharBuffer().get(runs, length, read / Character.BYTES);
        length += read / Character.BYTES;
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    starts.clear();
    for (int at = 0; at < length; at += runs[at]) {
      starts.add(at);
    }
  }

  /** Moves the runs themselves, since training is quicker if it can read them in order. */
  void shuffle(Random random) {
    IntArrays.shuffle(starts.elements(), 0, starts.size(), random);
    char[] shuffled = CharArrays.grow(spare, runs.length, 0);
    for (int run = 0, at = 0; run < starts.size(); run++) {
      int start = starts.set(run, at);
      System.arraycopy(runs, start, shuffled, at, runs[start]);
      at += runs[start];
    }
    spare = runs;
    runs = shuffled;
  }

  /** Cuts the runs into like batches, of about so many samples. They last until the next load. */
  List<Batch> batches(int size) {
    int samples = starts.intStream().map(start -> runs[start + 1]).sum();
    long count = Math.min(starts.size(), (samples + size - 1L) / size);
    return LongStream.range(0, count)
        .mapToObj(
            i -> batch((int) (i * starts.size() / count), (int) ((i + 1) * starts.size() / count)))
        .toList();
  }

  private Batch batch(int from, int to) {
    IntArrayList samples = new IntArrayList();
    for (int run = from; run < to; run++) {
      int start = starts.getInt(run);
      for (int at = start + HEADER; at < start + runs[start]; at += runs[at]) {
        samples.add(at + HEADER);
      }
    }
    return new Batch(runs, samples.toIntArray());
  }
}

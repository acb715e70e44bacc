package org.thrice.lab.train;

import it.unimi.dsi.fastutil.chars.CharArrays;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Arrays;
import org.thrice.lab.learn.FloatRows;

/**
 * Adds hidden layers' gradients to the rows of their inputs. It saves them up and then goes row by
 * row, so that each row is fetched from memory once for many samples.
 */
final class InputGradient {
  /** The saved gradients should fit the processor's second-level cache. */
  private static final int SAVED_FLOATS = 1 << 17;

  private final float[][] gradient;
  private final float[][] saved;
  private int savedCount;

  /** Each input that is waiting: its row in the upper half, its saved gradient in the lower. */
  private int[] inputs = {};

  private int inputCount;

  /** For a counting sort by row: first the counts, then where each row's inputs end. */
  private final int[] ends;

  private char[] sorted = {};

  InputGradient(float[][] gradient, int width) {
    this.gradient = gradient;
    saved = new float[SAVED_FLOATS / width][width];
    ends = new int[gradient.length + 1];
  }

  /** Takes the gradient of a hidden layer whose input rows are a stretch of an array. */
  void add(float[] hidden, char[] rows, int from, int to) {
    if (savedCount == saved.length) {
      flush();
    }
    System.arraycopy(hidden, 0, saved[savedCount], 0, hidden.length);
    inputs = IntArrays.grow(inputs, inputCount + to - from);
    for (int i = from; i < to; i++) {
      inputs[inputCount + i - from] = rows[i] << 16 | savedCount;
      ends[rows[i] + 1]++;
    }
    inputCount += to - from;
    savedCount++;
  }

  void flush() {
    sortByRow();
    for (int row = 0, from = 0; row < gradient.length; from = ends[row++]) {
      if (from < ends[row]) {
        FloatRows.addAll(gradient[row], gradient[row].length, saved, sorted, from, ends[row]);
      }
    }
    Arrays.fill(ends, 0);
    inputCount = 0;
    savedCount = 0;
  }

  private void sortByRow() {
    for (int row = 1; row < ends.length; row++) {
      ends[row] += ends[row - 1];
    }
    sorted = CharArrays.grow(sorted, inputCount, 0);
    for (int i = 0; i < inputCount; i++) {
      sorted[ends[inputs[i] >>> 16]++] = (char) inputs[i];
    }
  }
}

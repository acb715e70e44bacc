package org.thrice.eval.nnue;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.thrice.board.Square;

/**
 * Which inputs a network has, and how wide its layers are.
 *
 * @param width the hidden units of each side
 * @param aspectWidth how many of those, counted from the first, the aspects feed
 * @param kingBuckets a letter from 'a' for each square of the board's left half, rank by rank from
 *     a1 to d8. The pieces have separate weights for each bucket that the viewer's king may be in
 */
public record Shape(int width, int aspectWidth, String kingBuckets, List<Aspect> aspects) {
  /** Widths are multiples of this, the 16-bit lanes of the widest vectors. */
  public static final int WIDTH_STEP = 32;

  public static final int MAX_WIDTH = 2048;

  /** Refuses, with the cause, a shape that can't be computed. */
  public Shape {
    aspects = List.copyOf(aspects);
    requireWidth("width", width, MAX_WIDTH);
    requireWidth("aspect width", aspectWidth, width);
    if (!kingBuckets.matches("[a-z]{32}")) {
      throw new IllegalArgumentException("the king buckets are not 32 letters from a to z");
    }
    if (aspects.isEmpty() || Set.copyOf(aspects).size() < aspects.size()) {
      throw new IllegalArgumentException("the aspects must be one or more, each named once");
    }
  }

  /** Returns the shape as text: its parts in their order, and each aspect, as words. */
  @Override
  public String toString() {
    List<String> words = new ArrayList<>(List.of("" + width, "" + aspectWidth, kingBuckets));
    aspects.forEach(aspect -> words.add(aspect.name()));
    return String.join(" ", words);
  }

  /** Reads what {@link #toString} wrote. */
  static Shape parse(String text) {
    if (!text.matches("\\d{1,9} \\d{1,9} \\w+ [A-Z_ ]+")) {
      throw new IllegalArgumentException("its shape is malformed");
    }
    List<String> words = List.of(text.split(" ", 4));
    return new Shape(
        Integer.parseInt(words.get(0)),
        Integer.parseInt(words.get(1)),
        words.get(2),
        aspectsNamed(words.get(3)));
  }

  static List<Aspect> aspectsNamed(String names) {
    return Stream.of(names.split(" ", -1)).map(Shape::aspectNamed).toList();
  }

  public int kingBucketCount() {
    return kingBuckets.chars().max().orElseThrow() - 'a' + 1;
  }

  /** Returns the bucket of a king on the left half of the board, as its own side sees that. */
  public int kingBucket(int square) {
    return kingBuckets.charAt(4 * Square.rank(square) + Square.file(square)) - 'a';
  }

  private static Aspect aspectNamed(String name) {
    return Arrays.stream(Aspect.values())
        .filter(aspect -> aspect.name().equals(name))
        .findAny()
        .orElseThrow(() -> new IllegalArgumentException("this Thrice has no aspect " + name));
  }

  private static void requireWidth(String name, int value, int most) {
    if (value <= 0 || value > most || value % WIDTH_STEP != 0) {
      throw new IllegalArgumentException(
          "the " + name + ", " + value + ", is not a multiple of " + WIDTH_STEP + " up to " + most);
    }
  }
}

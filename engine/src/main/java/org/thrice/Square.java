package org.thrice;

import java.util.List;
import java.util.stream.IntStream;
import org.thrice.io.Printable;
import org.thrice.notation.Names;

/**
 * A square of the board.
 *
 * @param file from 0 for the a-file to 7 for the h-file
 * @param rank from 0 for White's home rank to 7 for Black's
 */
public record Square(int file, int rank) {
  private static final List<Square> ALL =
      IntStream.range(0, 64).mapToObj(index -> new Square(index % 8, index / 8)).toList();

  /** Refuses a square that is off the board. */
  public Square {
    Engine.requireRange("file", file, 0, 7);
    Engine.requireRange("rank", rank, 0, 7);
  }

  /** Returns all squares, from a1 along the ranks to h8. */
  public static List<Square> all() {
    return ALL;
  }

  /**
   * Returns the square with a name such as {@code e4}.
   *
   * @throws IllegalArgumentException if there is none
   */
  public static Square named(String name) {
    int index = Names.parseSquare(name);
    if (index == org.thrice.board.Square.NONE) {
      throw new IllegalArgumentException(Printable.quote(name) + " is not a square, like e4");
    }
    return ALL.get(index);
  }

  /** Returns the place in {@link #all}: 0 for a1, 7 for h1, 63 for h8. */
  public int index() {
    return 8 * rank + file;
  }

  /** Returns the name: {@code e4}. */
  @Override
  public String toString() {
    return Names.square(index());
  }
}

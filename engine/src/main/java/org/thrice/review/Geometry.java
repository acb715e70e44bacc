package org.thrice.review;

import java.util.List;
import java.util.stream.IntStream;
import org.thrice.Side;
import org.thrice.Square;

/** Lines and distances on the empty board. */
final class Geometry {
  private Geometry() {}

  /** Returns the squares between two on one rank, file or diagonal; none for any other two. */
  static List<Square> between(Square from, Square to) {
    int files = to.file() - from.file();
    int ranks = to.rank() - from.rank();
    if (files != 0 && ranks != 0 && Math.abs(files) != Math.abs(ranks)) {
      return List.of();
    }
    return IntStream.range(1, distance(from, to))
        .mapToObj(
            i ->
                new Square(
                    from.file() + i * Integer.signum(files),
                    from.rank() + i * Integer.signum(ranks)))
        .toList();
  }

  /** Returns how many steps a king needs. */
  static int distance(Square from, Square to) {
    return Math.max(Math.abs(to.file() - from.file()), Math.abs(to.rank() - from.rank()));
  }

  static int backRank(Side side) {
    return side == Side.WHITE ? 0 : 7;
  }
}

package org.thrice.review;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.thrice.Piece;
import org.thrice.Position;
import org.thrice.Side;
import org.thrice.Square;

/** Lines and attacks on the board, whoever is to move. */
final class Geometry {
  private Geometry() {}

  static Square king(Position position, Side side) {
    Optional<Piece> king = Optional.of(new Piece(side, Piece.Type.KING));
    return Square.all().stream()
        .filter(square -> position.pieceAt(square).equals(king))
        .findAny()
        .orElseThrow();
  }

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

  /** Tells whether the piece on a square attacks another square. */
  static boolean attacks(Position position, Square from, Square to) {
    Piece piece = position.pieceAt(from).orElseThrow();
    int files = Math.abs(to.file() - from.file());
    int ranks = Math.abs(to.rank() - from.rank());
    boolean reaches =
        switch (piece.type()) {
          case PAWN -> files == 1 && to.rank() - from.rank() == forward(piece.side());
          case KNIGHT -> files * ranks == 2;
          case BISHOP -> files == ranks;
          case ROOK -> files * ranks == 0;
          case QUEEN -> files == ranks || files * ranks == 0;
          case KING -> distance(from, to) == 1;
        };
    return reaches && between(from, to).stream().allMatch(at -> position.pieceAt(at).isEmpty());
  }

  static int backRank(Side side) {
    return side == Side.WHITE ? 0 : 7;
  }

  private static int forward(Side side) {
    return side == Side.WHITE ? 1 : -1;
  }
}

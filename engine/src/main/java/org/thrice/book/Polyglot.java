package org.thrice.book;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import org.thrice.Move;
import org.thrice.Piece;
import org.thrice.Position;
import org.thrice.Side;
import org.thrice.Square;

/** How the Polyglot format names positions and moves. Its keys have no check counters. */
final class Polyglot {
  /** The format's 781 fixed numbers: 12 pieces on 64 squares, then the three kinds below. */
  private static final long[] NUMBERS = readNumbers();

  private static final int CASTLING = 768;
  private static final int EN_PASSANT = 772;
  private static final int WHITE_TO_MOVE = 780;

  private Polyglot() {}

  /** Returns the key as Cute Chess makes it: en passant counts only if the capture is legal. */
  static long key(Position position) {
    long key = position.sideToMove() == Side.WHITE ? NUMBERS[WHITE_TO_MOVE] : 0;
    for (Square square : Square.all()) {
      key ^= position.pieceAt(square).map(piece -> number(piece, square)).orElse(0L);
    }
    for (Square rook : position.castlingRooks()) {
      key ^= NUMBERS[CASTLING + (rook.rank() == 0 ? 0 : 2) + (rook.file() == 7 ? 0 : 1)];
    }
    return key ^ position.enPassantSquare().map(at -> NUMBERS[EN_PASSANT + at.file()]).orElse(0L);
  }

  /**
   * Returns the key after a move as python-chess makes it: en passant counts whenever a pawn stands
   * beside the one that was pushed, even if it is pinned.
   */
  static long keyAfter(Position before, Move move) {
    Position after = before.play(move);
    boolean differs = after.enPassantSquare().isEmpty() && passesPawn(before, move);
    return key(after) ^ (differs ? NUMBERS[EN_PASSANT + move.to().file()] : 0);
  }

  /** Returns {@code to | from << 6 | promotion << 12}. Castling is "king takes rook". */
  static int encode(Move move) {
    Square to = move.to();
    if (move.isCastling()) {
      to = new Square(to.file() == 6 ? 7 : 0, to.rank());
    }
    return encode(move, to);
  }

  private static int encode(Move move, Square to) {
    int promotion = move.promotion().map(Piece.Type::ordinal).orElse(0);
    return to.index() | move.from().index() << 6 | promotion << 12;
  }

  /** Returns a move's codes in others' books, some of which castle by the king's two steps. */
  static List<Integer> spellings(Move move) {
    boolean twoSteps = move.isCastling() && Math.abs(move.to().file() - move.from().file()) == 2;
    return twoSteps ? List.of(encode(move), encode(move, move.to())) : List.of(encode(move));
  }

  static Optional<Move> decode(int code, List<Move> legal) {
    return legal.stream().filter(move -> encode(move) == code).findAny();
  }

  private static boolean passesPawn(Position before, Move move) {
    Side mover = before.sideToMove();
    Square to = move.to();
    return hasPawn(before, mover, move.from().file(), move.from().rank())
        && Math.abs(to.rank() - move.from().rank()) == 2
        && (hasPawn(before, mover.opposite(), to.file() - 1, to.rank())
            || hasPawn(before, mover.opposite(), to.file() + 1, to.rank()));
  }

  private static boolean hasPawn(Position position, Side side, int file, int rank) {
    Optional<Piece> pawn = Optional.of(new Piece(side, Piece.Type.PAWN));
    return file >= 0 && file < 8 && position.pieceAt(new Square(file, rank)).equals(pawn);
  }

  private static long number(Piece piece, Square square) {
    int kind = 2 * piece.type().ordinal() + (piece.side() == Side.WHITE ? 1 : 0);
    return NUMBERS[64 * kind + square.index()];
  }

  private static long[] readNumbers() {
    try (InputStream in = Polyglot.class.getResourceAsStream("polyglot-numbers.txt")) {
      return Pattern.compile("\\s+")
          .splitAsStream(new String(Objects.requireNonNull(in).readAllBytes(), US_ASCII))
          .mapToLong(hex -> Long.parseUnsignedLong(hex, 16))
          .toArray();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}

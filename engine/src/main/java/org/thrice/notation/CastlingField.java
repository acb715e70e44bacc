package org.thrice.notation;

import static org.thrice.io.Printable.quote;

import java.util.Locale;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.thrice.board.Bitboards;
import org.thrice.board.Board;
import org.thrice.board.Color;
import org.thrice.board.Piece;
import org.thrice.board.Setup;

/** A FEN's castling field: {@code KQkq}, or the rooks' files as in X-FEN and Shredder-FEN. */
final class CastlingField {
  private static final Pattern FORM = Pattern.compile("-|[KQA-Hkqa-h]++");

  private CastlingField() {}

  /** Gives a set-up the rights that fit its pieces. Board editors leave stale ones. */
  static void read(String field, Setup setup, Consumer<String> notes) {
    if (!FORM.matcher(field).matches()) {
      throw new NotationException(
          "the castling field " + quote(field) + " must be -, or of KQkq or file letters");
    }
    String letters = field.replace("-", "");
    letters.chars().forEach(letter -> setup.castlingRooks |= rook((char) letter, setup));
    long named = setup.castlingRooks;
    setup.castlingRooks = setup.usableCastlingRooks();
    StringBuilder dropped = new StringBuilder();
    letters
        .chars()
        .distinct()
        .filter(letter -> (rook((char) letter, setup) & setup.castlingRooks) == 0)
        .forEach(dropped::appendCodePoint);
    if (!dropped.isEmpty()) {
      boolean fitsChess960 = !setup.rules.chess960() && named != setup.castlingRooks;
      notes.accept(
          "dropped the castling rights "
              + dropped
              + ", which don't fit the kings and rooks"
              + (fitsChess960 ? " outside Chess960" : ""));
    }
  }

  /** Writes X-FEN: K or Q for an outermost rook, and the file letter for any other. */
  static String format(Board board) {
    String field = format(board, Color.WHITE).toUpperCase(Locale.ROOT) + format(board, Color.BLACK);
    return field.isEmpty() ? "-" : field;
  }

  private static String format(Board board, int color) {
    StringBuilder letters = new StringBuilder();
    long rooks = board.pieces(color, Piece.ROOK) & Bitboards.relativeRank(color, 0);
    long rights = board.castlingRooks() & rooks;
    for (; rights != 0; rights ^= Long.highestOneBit(rights)) {
      int rook = Bitboards.last(rights);
      boolean kingside = rook > board.kingSquare(color);
      int outermost = kingside ? Bitboards.last(rooks) : Bitboards.first(rooks);
      letters.append(rook != outermost ? Names.file(rook) : kingside ? 'k' : 'q');
    }
    return letters.toString();
  }

  /** K and Q mean the outermost rook on that side of the king; A to H name a rook's file. */
  private static long rook(char letter, Setup setup) {
    int color = Character.isUpperCase(letter) ? Color.WHITE : Color.BLACK;
    long homeRank = Bitboards.relativeRank(color, 0);
    long king = setup.pieces(color, Piece.KING) & homeRank;
    long rooks = king == 0 ? 0 : setup.pieces(color, Piece.ROOK) & homeRank;
    char lower = Character.toLowerCase(letter);
    return switch (lower) {
      case 'k' -> Long.highestOneBit(rooks & ~(king - 1));
      case 'q' -> Long.lowestOneBit(rooks & (king - 1));
      default -> rooks & Bitboards.file(lower - 'a');
    };
  }
}

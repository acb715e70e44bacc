package org.thrice.notation;

import java.util.function.Consumer;
import org.thrice.board.Board;
import org.thrice.board.Color;
import org.thrice.board.Piece;
import org.thrice.board.Rules;
import org.thrice.board.Square;

/** Positions as FEN: every dialect is read, and the one with checks remaining is written. */
public final class Fen {
  /** The start position of every variant; without counters, no checks have been given. */
  public static final String START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";

  /** The largest halfmove clock and move number that are read, and so that are written. */
  static final int MAX_CLOCK = 999_999;

  private Fen() {}

  /**
   * Reads and validates a FEN or an EPD line.
   *
   * @throws NotationException if the text is not a legal position
   */
  public static Board parse(String text, Rules rules) {
    return parse(text, rules, note -> {});
  }

  /** Also tells of castling rights that are dropped. */
  public static Board parse(String text, Rules rules, Consumer<String> notes) {
    return new FenReader(EpdLine.of(text), rules).read(notes);
  }

  public static String format(Board board) {
    int halfmoveClock = Math.min(board.halfmoveClock(), MAX_CLOCK);
    return epd(board) + " " + halfmoveClock + " " + Math.min(board.fullmoveNumber(), MAX_CLOCK);
  }

  /** Returns the FEN without its two clocks. */
  public static String epd(Board board) {
    StringBuilder fen = new StringBuilder();
    for (int rank = 7; rank >= 0; rank--) {
      appendRank(fen, board, rank);
      fen.append(rank > 0 ? '/' : ' ');
    }
    fen.append(board.sideToMove() == Color.WHITE ? "w " : "b ");
    fen.append(CastlingField.format(board)).append(' ');
    int enPassant = board.enPassantSquare();
    fen.append(enPassant == Square.NONE ? "-" : Names.square(enPassant));
    if (board.rules().countsChecks()) {
      fen.append(' ').append(board.checksLeft(Color.WHITE));
      fen.append('+').append(board.checksLeft(Color.BLACK));
    }
    return fen.toString();
  }

  private static void appendRank(StringBuilder fen, Board board, int rank) {
    int empty = 0;
    for (int file = 0; file < 8; file++) {
      int piece = board.pieceAt(Square.of(file, rank));
      if (piece == Piece.NONE) {
        empty++;
      } else {
        fen.append(empty > 0 ? Integer.toString(empty) : "").append(Names.piece(piece));
        empty = 0;
      }
    }
    fen.append(empty > 0 ? Integer.toString(empty) : "");
  }
}

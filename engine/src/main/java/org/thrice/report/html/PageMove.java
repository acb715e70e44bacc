package org.thrice.report.html;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.thrice.Move;
import org.thrice.Piece;
import org.thrice.Position;
import org.thrice.Square;
import org.thrice.report.MoveText;
import org.thrice.review.Step;

/**
 * A move as the page plays it, with no knowledge of the rules. The script's types are in {@code
 * data.d.ts}.
 *
 * @param number {@code 12.} or {@code 12...}
 * @param path the squares that it leaves and reaches, as in {@code g1f3}
 * @param uci only where it is not the path: for promotion, and castling in Chess960
 * @param changes for castling, promotion and en passant: each square that changes, with its new
 *     piece or a dot, as in {@code e7.e8Q}
 * @param notes only for a move of the game or of its own variations
 */
record PageMove(
    String number,
    String san,
    String path,
    @Nullable String uci,
    @Nullable String changes,
    PageGame.@Nullable Notes notes) {
  static PageMove of(Step step, PageGame.@Nullable Notes notes) {
    Move move = step.move();
    String path = move.from().toString() + move.to();
    String uci = move.uci().equals(path) ? null : move.uci();
    return new PageMove(
        MoveText.number(step.before()), step.san(), path, uci, changes(step), notes);
  }

  static List<PageMove> line(Position start, List<Move> moves) {
    return Step.along(start, moves).stream().map(step -> of(step, null)).toList();
  }

  /** Returns 64 FEN letters and dots, from a1 along the ranks to h8. */
  static String squares(Position position) {
    StringBuilder letters = new StringBuilder();
    Square.all().forEach(square -> letters.append(letter(position, square)));
    return letters.toString();
  }

  private static @Nullable String changes(Step step) {
    Move move = step.move();
    boolean enPassant = step.victim().isPresent() && step.before().pieceAt(move.to()).isEmpty();
    if (!move.isCastling() && move.promotion().isEmpty() && !enPassant) {
      return null;
    }
    Position after = step.after();
    StringBuilder changes = new StringBuilder();
    for (Square square : Square.all()) {
      if (letter(after, square) != letter(step.before(), square)) {
        changes.append(square).append(letter(after, square));
      }
    }
    return changes.toString();
  }

  private static char letter(Position position, Square square) {
    return position.pieceAt(square).map(Piece::letter).orElse('.');
  }
}

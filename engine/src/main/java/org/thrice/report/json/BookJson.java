package org.thrice.report.json;

import java.util.List;
import org.thrice.Move;
import org.thrice.Position;
import org.thrice.Score;
import org.thrice.Wdl;
import org.thrice.book.Book;
import org.thrice.book.BookMove;

/** A position of a book as a line of JSON. All scores are for the side to move. */
public final class BookJson {
  record Root(String fen, List<Known> moves) {}

  record Known(
      Move move, String san, Score score, Wdl wdl, int positions, boolean proved, List<Move> pv) {}

  private BookJson() {}

  public static String of(Book book, Position position) {
    List<Known> moves = book.moves(position).stream().map(it -> known(book, position, it)).toList();
    return Json.line(new Root(position.fen(), moves));
  }

  private static Known known(Book book, Position position, BookMove known) {
    Move move = known.move();
    return new Known(
        move,
        position.san(move),
        known.score(),
        known.wdl(),
        known.positions(),
        known.proved(),
        book.line(position, move));
  }
}

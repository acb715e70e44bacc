package org.thrice.report.text;

import static org.thrice.report.Wording.format;

import java.util.List;
import java.util.stream.Collectors;
import org.thrice.Move;
import org.thrice.Position;
import org.thrice.Score;
import org.thrice.Side;
import org.thrice.Wdl;
import org.thrice.book.Book;
import org.thrice.book.BookMove;
import org.thrice.book.Worth;
import org.thrice.io.Printable;
import org.thrice.report.MoveText;
import org.thrice.report.Wording;

/** A book for people to read. Scores and chances are from White's side. */
public final class BookText {
  /** As much of a line as fits beside the numbers. */
  private static final int ROW_PLIES = 5;

  private BookText() {}

  /** Returns a table of a position's moves, those that are proved to lose, and the main line. */
  public static String moves(Book book, Position position, Style style) {
    List<BookMove> moves = book.moves(position);
    if (moves.isEmpty()) {
      return "The book doesn't have this position.\n";
    }
    StringBuilder text = new StringBuilder();
    text.append(style.faint("Move     Score  White  Draw Black  Positions  Line")).append('\n');
    text.append(row(book, position, moves.get(0), style));
    List<BookMove> others = moves.subList(1, moves.size());
    others.stream()
        .filter(move -> !move.worth().isProvedLoss())
        .forEach(move -> text.append(row(book, position, move, style)));
    return text + losers(position, others) + verdict(book, position) + mainLine(book, position);
  }

  /** Returns how a book stands after it has grown from a position. */
  public static String grown(String name, Book book, int sizeBefore, Position start) {
    return size(name, book.size(), sizeBefore) + verdict(book, start) + mainLine(book, start);
  }

  public static String size(String name, int size, int before) {
    String positions = Wording.count(size, "position");
    return Printable.of(name) + " has " + positions + ", " + (size - before) + " of them new.\n";
  }

  /** Takes the share of games that stand in the book at the start, and after each half-move. */
  public static String coverage(List<Double> shares) {
    StringBuilder text = new StringBuilder("Half-moves  In the book\n");
    for (int ply = 1; ply < shares.size(); ply++) {
      text.append(format("%10d  %10.1f%%\n", ply, 100 * shares.get(ply)));
    }
    return text.toString();
  }

  /** Returns a score from White's side: {@code +0.35}. */
  static String score(Position position, Worth worth) {
    Score score = worth.score();
    return Wording.score(position.sideToMove() == Side.WHITE ? score : score.negate());
  }

  static Wdl wdl(Position position, Worth worth) {
    return position.sideToMove() == Side.WHITE ? worth.wdl() : worth.wdl().negate();
  }

  private static String row(Book book, Position position, BookMove move, Style style) {
    Wdl wdl = wdl(position, move.worth());
    long white = Math.round(wdl.win() / 10.0);
    long black = Math.min(100 - white, Math.round(wdl.loss() / 10.0));
    List<Move> line = book.line(position, move.move()).stream().limit(ROW_PLIES).toList();
    return style.bold(format("%-7s %6s", position.san(move.move()), score(position, move.worth())))
        + format("  %4d%% %4d%% %4d%%  %,9d  ", white, 100 - white - black, black, move.positions())
        + MoveText.numbered(position, line)
        + (move.proved() ? " (proved)\n" : "\n");
  }

  private static String losers(Position position, List<BookMove> moves) {
    String list =
        moves.stream()
            .filter(move -> move.worth().isProvedLoss())
            .map(move -> position.san(move.move()) + " (" + score(position, move.worth()) + ")")
            .collect(Collectors.joining(", "));
    return list.isEmpty() ? "" : "Proved to lose: " + list + "\n";
  }

  private static String verdict(Book book, Position position) {
    return book.worth(position)
        .filter(Worth::proved)
        .map(
            worth -> {
              Side mover = position.sideToMove();
              Side winner = worth.isProvedWin() ? mover : mover.opposite();
              String moves = Wording.count(Math.abs(worth.score().value()), "move");
              return "Proved: " + Wording.side(winner) + " wins within " + moves + ".\n";
            })
        .orElse("");
  }

  private static String mainLine(Book book, Position position) {
    List<Move> line = book.mainLine(position);
    String length = Wording.count(line.size(), "half-move");
    return book.worth(position)
        .map(worth -> "Main line (" + score(position, worth) + ", " + length + "): ")
        .map(heading -> heading + MoveText.numbered(position, line) + "\n")
        .orElse("");
  }
}

package org.thrice.report.text;

import static org.thrice.report.Wording.format;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.thrice.Move;
import org.thrice.Position;
import org.thrice.book.Book;
import org.thrice.book.BookMove;
import org.thrice.book.Trap;
import org.thrice.report.MoveText;

/** A book's theory from the start position, as tables in Markdown that fit two screens. */
public final class TheoryTables {
  private static final int FIRST_MOVES = 6;
  private static final int ANSWERED_MOVES = 3;
  private static final int ANSWERS = 3;
  private static final int MAIN_LINES = 5;
  private static final int SHORT_LINE_PLIES = 8;
  private static final int MAIN_LINE_PLIES = 24;

  /** An odd number, so that a refutation that is cut short ends with a move of the winner. */
  private static final int REFUTATION_PLIES = 9;

  private static final String COLUMNS =
      "| Move | Score | White scores | Positions | Best play |\n|---|--:|--:|--:|---|\n";

  private final Book book;
  private final Position start = Position.start();
  private final StringBuilder text = new StringBuilder();

  private TheoryTables(Book book) {
    this.book = book;
  }

  /** Leaves out the table of traps if there are none. */
  public static String of(Book book, List<Trap> traps) {
    TheoryTables tables = new TheoryTables(book);
    tables.firstMoves();
    tables.answers();
    if (!traps.isEmpty()) {
      tables.traps(traps);
    }
    tables.mainLines();
    return tables.text.toString();
  }

  private void firstMoves() {
    text.append("## White's best first moves\n\n").append(COLUMNS);
    best(start, FIRST_MOVES).forEach(move -> row(start, move));
  }

  private void answers() {
    text.append("\n## Black's soundest answers\n\n").append(COLUMNS);
    for (BookMove first : best(start, ANSWERED_MOVES)) {
      Position position = start.play(first.move());
      best(position, ANSWERS).forEach(answer -> row(position, answer));
    }
  }

  private void traps(List<Trap> traps) {
    text.append("\n## Common moves that are proved to lose\n\n");
    text.append("| Losing move | Games | Refutation | Wins within |\n|---|--:|---|--:|\n");
    traps.forEach(this::row);
  }

  private void mainLines() {
    text.append("\n## Main lines\n\n| Score | Line |\n|--:|---|\n");
    Set<Long> ends = new HashSet<>();
    for (BookMove first : best(start, ANSWERED_MOVES)) {
      Position position = start.play(first.move());
      for (BookMove answer : best(position, ANSWERS)) {
        Position end = endOfLine(position, answer);
        // Other orders of the same moves would say nothing new.
        if (ends.size() < MAIN_LINES && ends.add(end.key())) {
          String line = line(start, end.history(), MAIN_LINE_PLIES);
          text.append(format("| %s | %s |\n", BookText.score(position, answer.worth()), line));
        }
      }
    }
  }

  private Position endOfLine(Position from, BookMove first) {
    Position end = from;
    for (Move move : book.line(from, first.move())) {
      end = end.play(move);
    }
    return end;
  }

  private void row(Position position, BookMove move) {
    Position after = position.play(move.move());
    text.append(
        format(
            "| %s | %s | %.0f%% | %,d | %s |\n",
            MoveText.numbered(start, after.history()),
            BookText.score(position, move.worth()) + (move.proved() ? ", proved" : ""),
            100 * BookText.wdl(position, move.worth()).expectedScore(),
            move.positions(),
            line(after, book.mainLine(after), SHORT_LINE_PLIES)));
  }

  private void row(Trap trap) {
    Position after = trap.position().play(trap.move().move());
    text.append(
        format(
            "| %s?? | %.2f%% | %s | %d |\n",
            MoveText.numbered(start, after.history()),
            100 * trap.share(),
            line(after, trap.refutation(), REFUTATION_PLIES),
            -trap.move().score().value()));
  }

  private List<BookMove> best(Position position, int count) {
    return book.moves(position).stream().limit(count).toList();
  }

  private static String line(Position from, List<Move> moves, int plies) {
    return MoveText.numbered(from, moves.stream().limit(plies).toList());
  }
}

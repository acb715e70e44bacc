package org.thrice.cli;

import java.util.List;
import org.thrice.Position;
import org.thrice.book.Book;
import org.thrice.book.Trap;
import org.thrice.report.text.TheoryTables;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** {@code thrice book theory}. */
@Command(
    name = "theory",
    description = {
      "Writes tables in Markdown: the best first moves, the soundest answers and the main lines.",
      "With --people it adds the common moves that are proved to lose."
    },
    footer = {"%nExample:", "  thrice book theory --people my-games.pgn > theory.md"})
final class BookTheoryCommand extends Subcommand implements Runnable {
  private static final int TRAPS = 10;

  @Mixin BookOption source;
  @Mixin BookPeople people;

  @Override
  public void run() {
    Book book = source.book();
    if (!book.contains(Position.start())) {
      throw new Failure("the book doesn't have the start position");
    }
    List<Trap> traps = Trap.common(book, people.read(), Position.start(), people.plies, TRAPS);
    streams().print(TheoryTables.of(book, traps));
  }
}

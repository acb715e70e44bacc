package org.thrice.cli;

import org.thrice.book.Coverage;
import org.thrice.book.Popularity;
import org.thrice.report.text.BookText;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** {@code thrice book coverage}. */
@Command(
    name = "coverage",
    description = "Shows how many of people's games stand in the book after each half-move.",
    footer = {"%nExample:", "  thrice book coverage --people my-games.pgn"})
final class BookCoverageCommand extends Subcommand implements Runnable {
  @Mixin BookOption source;
  @Mixin BookPeople people;
  @Mixin BookStart start;

  @Override
  public void run() {
    Usage.require(spec, !people.files.isEmpty(), "--people must name the games to count");
    Popularity played = people.read();
    streams()
        .print(
            BookText.coverage(
                Coverage.byPly(source.book(), played, start.position(), people.plies)));
  }
}

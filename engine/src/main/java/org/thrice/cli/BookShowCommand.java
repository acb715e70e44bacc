package org.thrice.cli;

import java.util.Optional;
import java.util.concurrent.Callable;
import org.thrice.Position;
import org.thrice.book.Book;
import org.thrice.report.json.BookJson;
import org.thrice.report.text.AnalysisText;
import org.thrice.report.text.BookText;
import org.thrice.report.text.Style;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code thrice book show}. */
@Command(
    name = "show",
    description =
        "Shows a position's moves in the book, with scores and chances from White's side.",
    footer = {
      "%nExamples:",
      "  thrice book show \"1. e4 e6\"",
      "  thrice book show --book mine.db --file openings.epd --json"
    })
final class BookShowCommand extends Subcommand implements Callable<Integer> {
  @Mixin BookOption source;
  @Mixin PositionSource positions;

  @Option(names = "--json", description = "Write one JSON object for each position.")
  boolean json;

  @Override
  public Integer call() {
    Book book = source.book();
    return positions.forEach(task -> streams().print(report(book, task.position())));
  }

  private String report(Book book, Position position) {
    if (json) {
      return BookJson.of(book, position);
    }
    Style style = streams().style();
    return AnalysisText.position(position, Optional.empty(), style)
        + BookText.moves(book, position, style)
        + (positions.isFile() ? "\n" : "");
  }
}

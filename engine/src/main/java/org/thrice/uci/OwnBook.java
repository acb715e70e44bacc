package org.thrice.uci;

import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;
import org.thrice.Line;
import org.thrice.Move;
import org.thrice.Position;
import org.thrice.SearchResult;
import org.thrice.book.Book;
import org.thrice.book.BookMove;
import org.thrice.book.grow.BookFiles;
import org.thrice.game.Game;
import org.thrice.io.FileFaults;

/** Answers a {@code go} from the opening book. Nothing is loaded until an option asks for it. */
final class OwnBook {
  /** The least variety, in centipawns, when the user asks for varied openings. */
  private static final int OPENING_VARIETY = 25;

  private final OptionValues options;
  private @Nullable Book fromFile;

  OwnBook(OptionValues options) {
    this.options = options;
  }

  /** Loads a book as it is asked for, which is before the clock runs. A bad file is refused. */
  void apply(Option option, String value) {
    if (option == Option.BOOK_FILE) {
      fromFile = value.isEmpty() ? null : read(value);
    } else if (option == Option.OWN_BOOK && Boolean.parseBoolean(value)) {
      book();
    }
  }

  /** Returns the move to play with its line, as if a search had found them. */
  Optional<SearchResult> answer(Position position, GoCommand go) {
    if (!options.isOn(Option.OWN_BOOK) || isAnalysis(go) || !book().contains(position)) {
      return Optional.empty();
    }
    // The book's scores are those of a position's first visit, so repeating is left to the search.
    List<Long> past = Game.leadingTo(position).positions().stream().map(Position::key).toList();
    List<BookMove> moves =
        book().playable(position, variety()).stream()
            .filter(move -> !past.contains(position.play(move.move()).key()))
            .toList();
    if (moves.isEmpty() || past.indexOf(position.key()) < past.size() - 1) {
      return Optional.empty();
    }
    return Optional.of(
        result(position, moves.get(ThreadLocalRandom.current().nextInt(moves.size()))));
  }

  private boolean isAnalysis(GoCommand go) {
    return go.infinite
        || go.hasSearchMoves()
        || options.isOn(Option.ANALYSE_MODE)
        || options.number(Option.MULTI_PV) > 1;
  }

  private int variety() {
    int least = options.isOn(Option.OPENING_VARIETY) ? OPENING_VARIETY : 0;
    return Math.max(least, options.number(Option.BOOK_VARIETY));
  }

  private SearchResult result(Position position, BookMove move) {
    List<Move> pv = book().line(position, move.move());
    Line line = new Line(pv, move.score(), Line.Bound.EXACT, move.wdl(), pv.size(), pv.size());
    return new SearchResult(List.of(line), 0, Duration.ZERO, 0);
  }

  private Book book() {
    return fromFile == null ? Book.builtIn() : fromFile;
  }

  private static Book read(String name) {
    try {
      return BookFiles.read(Path.of(name));
    } catch (IOException | InvalidPathException e) {
      throw new BadCommand("can't use the book " + name + ": " + FileFaults.reason(e));
    }
  }
}

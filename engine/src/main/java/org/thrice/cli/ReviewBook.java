package org.thrice.cli;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.thrice.Position;
import org.thrice.analysis.Assessment;
import org.thrice.book.Book;
import org.thrice.book.BookMove;
import org.thrice.review.Step;
import org.thrice.review.Theory;

/** Tells a review what an opening book knows, so that neither package needs the other. */
record ReviewBook(Book book) implements Function<Step, Theory> {
  /** The least search behind a position of the built-in book. */
  private static final long NODES_PER_POSITION = 20_000;

  @Override
  public Theory apply(Step step) {
    List<BookMove> known = book.moves(step.before());
    if (known.isEmpty()) {
      return Theory.UNKNOWN;
    }
    BookMove best = known.get(0);
    return known.stream()
        .filter(move -> move.move().equals(step.move()))
        .map(played -> new Theory(standing(played, best), scores(step, played, best)))
        .findAny()
        .orElse(new Theory(Theory.Standing.NEW, Optional.empty()));
  }

  private static Theory.Standing standing(BookMove played, BookMove best) {
    if (played.proved() && played.score().value() < 0) {
      return Theory.Standing.PROVED_LOSS;
    }
    return played.positions() > 0 || played.equals(best)
        ? Theory.Standing.KNOWN
        : Theory.Standing.NEW;
  }

  private Optional<Theory.Scores> scores(Step step, BookMove played, BookMove best) {
    Position position = step.before();
    long nodes = NODES_PER_POSITION * Math.min(played.positions(), best.positions());
    Assessment after =
        Assessment.ifFinished(step.after()).orElseGet(() -> assess(position, played).next());
    return Optional.of(new Theory.Scores(assess(position, best), after, nodes));
  }

  private Assessment assess(Position position, BookMove move) {
    return new Assessment(position, move.score(), move.wdl(), book.line(position, move.move()));
  }
}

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
    if (played.worth().isProvedLoss()) {
      return Theory.Standing.PROVED_LOSS;
    }
    return played.positions() > 0 || played.equals(best)
        ? Theory.Standing.KNOWN
        : Theory.Standing.NEW;
  }

  private Optional<Theory.Scores> scores(Step step, BookMove played, BookMove best) {
    Position position = step.before();
    long nodes =
        Math.min(book.provenance().nodesBehind(played), book.provenance().nodesBehind(best));
    Assessment after =
        Assessment.ifFinished(step.after()).orElseGet(() -> assess(position, played).next());
    return Optional.of(new Theory.Scores(assess(position, best), after, nodes));
  }

  private Assessment assess(Position position, BookMove move) {
    return new Assessment(position, move.score(), move.wdl(), book.line(position, move.move()));
  }
}

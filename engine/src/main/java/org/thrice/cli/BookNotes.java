package org.thrice.cli;

import static org.thrice.report.Wording.format;

import java.util.List;
import java.util.LongSummaryStatistics;
import org.thrice.book.Book;
import org.thrice.book.Provenance;
import org.thrice.book.Walk;
import org.thrice.cli.terminal.Streams;
import org.thrice.report.Wording;

/** Tells the user what makes a book's scores less sound than they look. */
final class BookNotes {
  private BookNotes() {}

  /** Takes what made each part of a book, or is about to. */
  static void noteMixture(Streams streams, List<Provenance> all) {
    List<Provenance> parts = all.stream().filter(part -> part.leastNodes() > 0).toList();
    List<String> engines =
        parts.stream().flatMap(part -> part.engines().stream()).distinct().toList();
    if (engines.size() > 1) {
      streams.note(
          "the book mixes the scores of "
              + String.join(" and ", engines)
              + ", which may judge differently; no position is searched anew");
    }
    LongSummaryStatistics nodes =
        parts.stream().mapToLong(Provenance::leastNodes).summaryStatistics();
    if (nodes.getMin() < nodes.getMax()) {
      streams.note(
          format(
              "the book mixes first searches of different sizes, from %,d nodes up;"
                  + " no position is searched anew",
              nodes.getMin()));
    }
  }

  /** Returns whether there was anything to note. */
  static boolean noteUnfinished(Streams streams, Book book) {
    long count = Walk.from(book, book.roots()).stream().filter(book::isUnfinished).count();
    if (count > 0) {
      streams.note(
          "the book is unfinished: the best move outside it is unknown in "
              + Wording.count(count, "position")
              + "; 'thrice book grow' finishes it, with any --positions");
    }
    return count > 0;
  }
}

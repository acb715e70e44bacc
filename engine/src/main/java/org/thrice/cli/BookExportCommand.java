package org.thrice.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.thrice.Position;
import org.thrice.Side;
import org.thrice.analysis.Assessment;
import org.thrice.book.BalancedOpenings;
import org.thrice.book.Book;
import org.thrice.book.PackedBook;
import org.thrice.book.PolyglotEntry;
import org.thrice.book.PolyglotExport;
import org.thrice.book.Repertoire;
import org.thrice.io.WholeFile;
import org.thrice.report.Wording;
import org.thrice.report.pgn.OpeningsEpd;
import org.thrice.report.pgn.RepertoirePgn;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code thrice book export}. */
@Command(
    name = "export",
    description = "Writes a book, or its part after a line, in one of four forms.",
    footer = {
      "%nExamples:",
      "  thrice book export --polyglot thrice.bin",
      "  thrice book export --pgn black.pgn --color black \"1. e4\"",
      "  thrice book export --book mine.db --epd balanced.epd"
    })
final class BookExportCommand extends Subcommand implements Runnable {
  private static final int USUAL_POLYGLOT_MARGIN = 25;
  private static final int USUAL_EPD_MARGIN = 150;
  private static final int MAX_MARGIN = 10_000;

  @Mixin BookOption source;

  @Option(names = "--polyglot", paramLabel = "F", description = "For lichess-bot and Cute Chess.")
  @Nullable Path polyglot;

  @Option(names = "--pgn", paramLabel = "F", description = "A repertoire for one side.")
  @Nullable Path pgn;

  @Option(names = "--epd", paramLabel = "F", description = "Balanced openings for engine tests.")
  @Nullable Path epd;

  @Option(names = "--packed", paramLabel = "F", description = "All of it, compact and read-only.")
  @Nullable Path packed;

  @Option(
      names = "--margin",
      paramLabel = "CP",
      description = "Polyglot: how far below the best move (25). EPD: how far from 0 (150).")
  @Nullable Integer margin;

  @Option(
      names = {"--color", "--colour"},
      paramLabel = "C",
      converter = SideName.class,
      description = "Whose repertoire: white (the default) or black.")
  Side color = Side.WHITE;

  @Option(
      names = "--max-moves",
      paramLabel = "N",
      description = "The half-moves of a repertoire. By default 2000, which fit a Lichess study.")
  int maxMoves = 2000;

  @Mixin DialectOption dialect;
  @Mixin BookStart start;

  @Override
  public void run() {
    Path file = target();
    Usage.requireRange(spec, "--margin", margin(0), 0, MAX_MARGIN);
    Usage.requireRange(spec, "--max-moves", maxMoves, 2, Integer.MAX_VALUE);
    Position given = start.position();
    Book book = source.book();
    List<Position> starts = start.isGiven() ? List.of(given) : book.roots();
    if (starts.isEmpty() || !book.contains(starts.get(0))) {
      throw new Failure("the book doesn't have the position " + given);
    }
    try (OutputFile output = new OutputFile(file)) {
      output.append(content(book, starts));
      OutputFile.publish(List.of(output));
    }
    if (source.file != null) {
      BookNotes.noteUnfinished(streams(), book);
    }
  }

  private Path target() {
    List<Path> files = Stream.of(polyglot, pgn, epd, packed).filter(Objects::nonNull).toList();
    Usage.require(spec, files.size() == 1, "give one of --polyglot, --pgn, --epd and --packed");
    Usage.require(spec, packed == null || !start.isGiven(), "--packed takes no FEN or moves");
    Path file = files.get(0);
    Usage.requireFileName(spec, "an export", file);
    boolean overwrites = source.file != null && WholeFile.collide(source.file, file);
    Usage.require(spec, !overwrites, file + " is the book itself; choose another name");
    return file;
  }

  private byte[] content(Book book, List<Position> starts) {
    if (polyglot != null) {
      List<PolyglotEntry> moves =
          PolyglotExport.entries(book, starts, margin(USUAL_POLYGLOT_MARGIN));
      requireSome(moves, "every move there is proved to lose");
      return PolyglotEntry.write(moves);
    }
    if (epd != null) {
      List<Assessment> openings = BalancedOpenings.of(book, starts, margin(USUAL_EPD_MARGIN));
      String limit = Wording.pawns(margin(USUAL_EPD_MARGIN));
      requireSome(openings, "no opening is within " + limit + " of level; try a wider --margin");
      return OpeningsEpd.of(openings).getBytes(UTF_8);
    }
    if (pgn != null) {
      Repertoire repertoire = new Repertoire(book, starts.get(0), color, maxMoves);
      return RepertoirePgn.of(repertoire, dialect.dialect()).getBytes(UTF_8);
    }
    return PackedBook.bytes(book);
  }

  private int margin(int usual) {
    return Objects.requireNonNullElse(margin, usual);
  }

  private static void requireSome(List<?> content, String otherwise) {
    if (content.isEmpty()) {
      throw new Failure("there is nothing to export: " + otherwise);
    }
  }
}

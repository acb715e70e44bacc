package org.thrice.cli;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.ObjLongConsumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.thrice.IllegalMoveException;
import org.thrice.Position;
import org.thrice.Signal;
import org.thrice.cli.terminal.Interrupt;
import org.thrice.cli.terminal.Streams;
import org.thrice.game.BadRecordException;
import org.thrice.game.EpdReader;
import org.thrice.game.EpdRecord;
import org.thrice.report.Wording;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** The arguments that name one position, or a file of them. */
final class PositionSource {
  private static final Pattern PGN_NAME = Pattern.compile("(?i).*\\.pgn(?:\\.\\w+)?");

  /** A position to work on, with the operations that its file gave it. */
  record Task(EpdRecord record, Signal signal, Consumer<String> notes) {
    Position position() {
      return record.position();
    }

    Optional<String> id() {
      return record.text("id");
    }

    /** An operation that makes no sense is passed over with a note, since the position is sound. */
    <T> T read(Function<EpdRecord, T> operations, T otherwise) {
      try {
        return operations.apply(record);
      } catch (IllegalMoveException | IllegalArgumentException e) {
        notes.accept("not scored: " + e.getMessage());
        return otherwise;
      }
    }
  }

  @Spec(Spec.Target.MIXEE)
  CommandSpec spec;

  @Parameters(paramLabel = "FEN", description = "A position, moves in SAN or UCI, or both.")
  List<String> words = new ArrayList<>();

  @Option(
      names = "--file",
      paramLabel = "F",
      description = "A file with a FEN or EPD on each line; - is standard input.")
  @Nullable Path file;

  @Mixin EncodingOption encoding;
  @Mixin PositionOptions start;

  static boolean isPgnName(String text) {
    return PGN_NAME.matcher(text).matches();
  }

  boolean isFile() {
    return file != null;
  }

  /**
   * Hands over each position with a signal that the user can stop, and returns the exit status. In
   * a file, a {@link Failure} of the work is that of one record, and the others are still done.
   */
  int forEach(Consumer<Task> work) {
    if (file == null) {
      runToEnd(new EpdRecord(single(), Map.of()), Cli.streams(spec)::note, work);
      return 0;
    }
    Usage.require(
        spec, words.isEmpty() && !start.isGiven(), "--file can't be combined with a FEN or moves");
    Streams streams = Cli.streams(spec);
    Input input = encoding.input(file, streams);
    ObjLongConsumer<String> notes = (note, line) -> streams.note(input.at(line, note));
    try (EpdReader reader =
        new EpdReader(
            input.open(streams::note), start.rules.variant, start.rules.chess960, notes)) {
      return readAll(reader, input, work) ? 0 : 1;
    } catch (IOException e) {
      throw input.unreadable(e);
    }
  }

  /** Words that were not put in quotes arrive one by one, and mean the same. */
  private Position single() {
    String text = String.join(" ", words).strip();
    if (isPgnName(text)) {
      throw new Failure(
          Wording.format(
              "%1$s is a file of games; 'thrice review %1$s' judges their moves,"
                  + " and 'thrice explore %1$s' steps through one",
              text));
    }
    if (new File(text).isFile()) {
      throw new Failure(
          text
              + " is a file; to read positions from it, put --file before it, and for games use 'thrice review' or 'thrice explore'");
    }
    return start.position(spec, text);
  }

  /** Returns whether every record was done. */
  private boolean readAll(EpdReader reader, Input input, Consumer<Task> work) throws IOException {
    Consumer<String> notes = note -> Cli.streams(spec).note(input.at(reader.line(), note));
    boolean sound = true;
    for (long count = 0; ; count++) {
      try {
        Optional<EpdRecord> next = reader.next();
        if (next.isEmpty() && count == 0) {
          Cli.streams(spec).note(input.name() + " has no positions");
          return false;
        }
        if (next.isEmpty()) {
          return sound;
        }
        if (!runToEnd(next.get(), notes, work)) {
          Cli.streams(spec).note("stopped at " + input.name() + ":" + reader.line());
          return false;
        }
      } catch (BadRecordException | Failure e) {
        notes.accept(String.valueOf(e.getMessage()));
        sound = false;
      }
    }
  }

  /** Returns false if the user stopped the work. While input is awaited, a signal just kills. */
  private static boolean runToEnd(EpdRecord record, Consumer<String> notes, Consumer<Task> work) {
    try (Interrupt interrupt = Interrupt.byAnyRequestToEnd()) {
      work.accept(new Task(record, interrupt.signal(), notes));
      return !interrupt.signal().isStopped();
    }
  }
}

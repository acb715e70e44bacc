package org.thrice.cli;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.ObjLongConsumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.thrice.Position;
import org.thrice.Signal;
import org.thrice.cli.terminal.Interrupt;
import org.thrice.cli.terminal.Streams;
import org.thrice.game.BadRecordException;
import org.thrice.game.EpdReader;
import org.thrice.game.EpdRecord;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** The arguments that name one position, or a file of them. */
final class PositionSource {
  private static final Pattern PGN_NAME = Pattern.compile("(?i).*\\.pgn(?:\\.\\w+)?");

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

  boolean isFile() {
    return file != null;
  }

  /** Hands over each position with a signal that the user can stop, and returns the exit status. */
  int forEach(BiConsumer<Position, Signal> work) {
    if (file == null) {
      runToEnd(single(), work);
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
    if (PGN_NAME.matcher(text).matches()) {
      throw new Failure(
          text + " is a file of games; 'thrice review " + text + "' judges their moves");
    }
    if (new File(text).isFile()) {
      throw new Failure(
          text
              + " is a file; to read positions from it, put --file before it, and for games use 'thrice review'");
    }
    return start.position(spec, text);
  }

  /** Returns whether every record was a position. */
  private boolean readAll(EpdReader reader, Input input, BiConsumer<Position, Signal> work)
      throws IOException {
    boolean sound = true;
    for (long count = 0; ; count++) {
      try {
        Optional<EpdRecord> next = reader.next();
        if (next.isEmpty() && count == 0) {
          throw new Failure(input.name() + " has no positions");
        }
        if (next.isEmpty()) {
          return sound;
        }
        if (!runToEnd(next.get().position(), work)) {
          throw new Failure("stopped at " + input.name() + ":" + reader.line());
        }
      } catch (BadRecordException e) {
        Cli.streams(spec).note(input.at(e.line(), e.getMessage()));
        sound = false;
      }
    }
  }

  /** Returns false if the user stopped the work. While input is awaited, a signal just kills. */
  private static boolean runToEnd(Position position, BiConsumer<Position, Signal> work) {
    try (Interrupt interrupt = Interrupt.byAnyRequestToEnd()) {
      work.accept(position, interrupt.signal());
      return !interrupt.signal().isStopped();
    }
  }
}

package org.thrice.cli;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.thrice.Position;
import org.thrice.Signal;
import org.thrice.board.Board;
import org.thrice.notation.EpdReader;
import org.thrice.notation.Fen;
import org.thrice.notation.InputFault;
import org.thrice.notation.Lines;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** The arguments that name one position, or a file of them. */
final class PositionSource {
  @Spec(Spec.Target.MIXEE)
  CommandSpec spec;

  @Parameters(paramLabel = "FEN", description = "A position, or moves in SAN or UCI.")
  List<String> words = new ArrayList<>();

  @Option(
      names = "--file",
      paramLabel = "F",
      description = "A file with a FEN or EPD on each line; - is standard input.")
  @Nullable Path file;

  @Mixin PositionOptions start;

  boolean isFile() {
    return file != null;
  }

  /** Hands over each position until the signal is stopped, and returns the exit status. */
  int forEach(Streams streams, Signal signal, Consumer<Position> work) {
    if (file == null) {
      work.accept(single());
      return 0;
    }
    Usage.require(
        spec,
        words.isEmpty() && !isGiven("--fen") && !isGiven("--moves"),
        "--file can't be combined with a FEN or moves");
    Input input = new Input(file, streams.in());
    input.requireReadable();
    try (Lines lines = input.open()) {
      return readAll(input.name(), lines, streams, signal, work) ? 0 : 1;
    } catch (IOException e) {
      throw input.unreadable(e);
    }
  }

  /** Words that were not put in quotes arrive one by one, and mean the same. */
  private Position single() {
    String text = String.join(" ", words).strip();
    if (new File(text).isFile()) {
      throw new Failure(text + " is a file; to read positions from it, put --file before it");
    }
    boolean isFen = text.equals("startpos") || text.replace("1/2-1/2", "").contains("/");
    if (!text.isEmpty()) {
      String flag = isFen ? "--fen" : "--moves";
      Usage.require(spec, !isGiven(flag), "give either " + flag + " or '" + text + "', not both");
      start.fen = isFen ? text : start.fen;
      start.moves = isFen ? start.moves : text;
    }
    return start.position();
  }

  /** Returns whether every record was a position. */
  private boolean readAll(
      String name, Lines lines, Streams streams, Signal signal, Consumer<Position> work)
      throws IOException {
    EpdReader reader = new EpdReader(lines, start.rules.rules());
    boolean sound = true;
    for (long count = 0; ; count++) {
      try {
        Optional<Board> board = reader.next();
        if (board.isEmpty() && count == 0) {
          throw new Failure(name + " has no positions");
        }
        if (board.isEmpty()) {
          return sound;
        }
        if (signal.isStopped()) {
          throw new Failure("stopped before " + name + ":" + lines.number());
        }
        work.accept(start.read(Fen.format(board.get())));
      } catch (InputFault fault) {
        streams.note(name + ":" + fault.line() + ": " + fault.getMessage());
        sound = false;
      }
    }
  }

  private boolean isGiven(String flag) {
    return spec.commandLine().getParseResult().hasMatchedOption(flag);
  }
}

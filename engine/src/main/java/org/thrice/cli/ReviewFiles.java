package org.thrice.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The flags that name a review's output files, and those files while they are written. */
final class ReviewFiles implements AutoCloseable {
  /** Named after their flags. */
  enum Kind {
    OUT,
    HTML,
    PUZZLES;

    String flag() {
      return "--" + name().toLowerCase(Locale.ROOT);
    }
  }

  @Spec(Spec.Target.MIXEE)
  CommandSpec spec;

  @Option(names = "--out", paramLabel = "F.pgn", description = "Write the games with annotations.")
  @Nullable Path pgn;

  @Option(
      names = "--html",
      paramLabel = "F",
      description = "Write a page to step through the games.")
  @Nullable Path html;

  @Option(
      names = "--puzzles",
      paramLabel = "F.epd",
      description = "Write the positions that have exactly one fastest forced win.")
  @Nullable Path puzzles;

  private final Map<Kind, OutputFile> open = new EnumMap<>(Kind.class);

  void open(List<Input> inputs) {
    List<Path> earlier = new ArrayList<>();
    for (Kind kind : Kind.values()) {
      Path path = path(kind);
      if (path != null) {
        Usage.requireFileName(spec, kind.flag(), path);
        if (inputs.stream().anyMatch(input -> OutputFile.collide(path, input.file()))) {
          throw new Failure(
              kind.flag() + " " + path + " would replace the input; choose another name");
        }
        if (earlier.stream().anyMatch(other -> OutputFile.collide(path, other))) {
          throw new Failure(path + " is named for two outputs; give each a file of its own");
        }
        earlier.add(path);
        open.put(kind, new OutputFile(path));
      }
    }
  }

  boolean wants(Kind kind) {
    return path(kind) != null;
  }

  /** Does nothing for a file that was not asked for. */
  void write(Kind kind, String text) {
    OutputFile file = open.get(kind);
    if (file != null) {
      file.write(text);
    }
  }

  /** No file is replaced before all are complete. */
  void publish() {
    open.values().forEach(OutputFile::finish);
    open.values().forEach(OutputFile::publish);
  }

  @Override
  public void close() {
    open.values().forEach(OutputFile::close);
  }

  private @Nullable Path path(Kind kind) {
    return switch (kind) {
      case OUT -> pgn;
      case HTML -> html;
      case PUZZLES -> puzzles;
    };
  }
}

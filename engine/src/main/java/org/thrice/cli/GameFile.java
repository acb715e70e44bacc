package org.thrice.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.thrice.game.Game;
import org.thrice.game.PgnWriter;
import org.thrice.io.Printable;
import org.thrice.io.WholeFile;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/**
 * The file in which a dialogue keeps its game after every change, so that no way of ending loses
 * it. It is always a new file.
 */
final class GameFile {
  @Spec(Spec.Target.MIXEE)
  CommandSpec spec;

  @Option(
      names = "--out",
      paramLabel = "F.pgn",
      description = "A new file for the game. By default thrice-DATE-N.pgn.")
  @Nullable Path named;

  @Mixin DialectOption pgnFor;

  private @Nullable Path savedAs;

  /** The last state of the game, if the file could not take it. */
  private @Nullable Game unsaved;

  private boolean allSaved = true;

  /** Nobody should find out after the work that it can't be saved. */
  void requireWritable() {
    Usage.requireFileName(spec, "--out", path());
    requireNew(path());
    new OutputFile(path()).close();
  }

  boolean isNamed() {
    return named != null;
  }

  /** Returns the file, if it holds the game as it stands. */
  Optional<Path> saved() {
    return Optional.ofNullable(unsaved == null ? savedAs : null);
  }

  /** A failure is told once, and the work goes on. */
  void keep(Game game) {
    try {
      write(path(), game);
    } catch (Failure e) {
      if (unsaved == null) {
        Cli.streams(spec).note(e.getMessage() + "; the game will be printed at the end");
      }
      unsaved = game;
    }
  }

  /** Writes the game to the file that it has, or would get. */
  void save(Game game) {
    write(path(), game);
  }

  /** Keeps the game in another file from now on. One with an automatic name is then removed. */
  void saveAs(Path path, Game game) {
    Path earlier = savedAs;
    boolean moves = earlier == null || !WholeFile.collide(earlier, path);
    if (moves) {
      requireNew(path);
    }
    write(path, game);
    if (moves && earlier != null && named == null && Files.isRegularFile(path)) {
      earlier.toFile().delete();
    }
    named = path;
  }

  /**
   * Says where the game is, or else prints it. The next game gets another file.
   *
   * @return whether every game so far was saved
   */
  boolean finish() {
    allSaved &= unsaved == null;
    if (unsaved != null) {
      Cli.streams(spec).print("\n" + PgnWriter.format(unsaved, pgnFor.dialect()));
    } else {
      tellPlace();
    }
    named = savedAs == null ? named : null;
    savedAs = null;
    unsaved = null;
    return allSaved;
  }

  void tellPlace() {
    if (savedAs != null) {
      Cli.streams(spec).print("The game is saved in " + Printable.of(savedAs.toString()) + ".\n");
    }
  }

  private void write(Path path, Game game) {
    try (OutputFile file = new OutputFile(path)) {
      file.append(PgnWriter.format(game, pgnFor.dialect()));
      OutputFile.publish(List.of(file));
    }
    savedAs = path;
    unsaved = null;
  }

  /** A name is chosen at the first save, so that games begun together don't share one. */
  private Path path() {
    Path chosen = named == null ? savedAs : named;
    return chosen == null ? unusedName() : chosen;
  }

  private static Path unusedName() {
    String start = "thrice-" + LocalDate.now(ZoneId.systemDefault()) + "-";
    return IntStream.iterate(1, number -> number + 1)
        .mapToObj(number -> Path.of(start + number + ".pgn"))
        .filter(path -> !Files.exists(path))
        .findFirst()
        .orElseThrow();
  }

  private static void requireNew(Path path) {
    if (Files.isRegularFile(path) && path.toFile().length() > 0) {
      throw new Failure(path + " exists already; choose another name, so that it isn't lost");
    }
  }
}

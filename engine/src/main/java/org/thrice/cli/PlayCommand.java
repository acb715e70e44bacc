package org.thrice.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;
import org.thrice.Engine;
import org.thrice.Limits;
import org.thrice.Position;
import org.thrice.Side;
import org.thrice.cli.terminal.Prompt;
import org.thrice.game.PgnWriter;
import org.thrice.io.Printable;
import org.thrice.report.Wording;
import picocli.CommandLine.Command;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** {@code thrice play}. */
@Command(
    name = "play",
    description = {
      "Plays a game against you, and saves it as PGN after every move.",
      "Without a limit the engine takes up to a second for a move."
    },
    footer = {
      "%nExamples:",
      "  thrice play",
      "  thrice play --color black --level 12 --moves \"e4 e6\" --out french.pgn"
    })
final class PlayCommand extends Subcommand implements Runnable {
  private static final Limits USUAL_LIMITS = Limits.none().withTime(Duration.ofSeconds(1));
  private static final int USUAL_HASH_MEGABYTES = 16;

  @Option(
      names = {"--color", "--colour"},
      paramLabel = "C",
      converter = SideName.class,
      description = "Your side: white, black or random. By default the side to move.")
  @Nullable Side color;

  @Option(
      names = "--level",
      paramLabel = "N",
      description = "From 0, a beginner, to 20, full strength. By default ${DEFAULT-VALUE}.")
  int level = 5;

  @Option(
      names = "--out",
      paramLabel = "F.pgn",
      description = "A new file for the game. By default thrice-DATE-N.pgn.")
  @Nullable Path out;

  @Mixin DialectOption pgnFor;
  @Mixin PositionOptions start;
  @Mixin SearchOptions search;

  private @Nullable Path savedAs;

  @Override
  public void run() {
    Usage.requireRange(spec, "--level", level, 0, Engine.MAX_SKILL_LEVEL);
    Limits limits = search.limits(USUAL_LIMITS);
    Position position = start.position(spec);
    Side player = color == null ? position.sideToMove() : color;
    Scoresheet sheet = scoresheet(position, player);
    Usage.requireFileName(spec, "--out", file());
    if (Files.isRegularFile(file()) && file().toFile().length() > 0) {
      throw new Failure(file() + " exists already; choose another name, so that it isn't lost");
    }
    // Nobody should find out after the game that it can't be saved.
    new OutputFile(file()).close();
    try (Engine engine = search.engine(USUAL_HASH_MEGABYTES);
        Prompt prompt = Prompt.open(streams())) {
      streams().print("You play " + Wording.side(player) + " against level " + level + ".\n");
      PlaySession.Opponent opponent = new PlaySession.Opponent(engine, level, limits);
      new PlaySession(streams(), sheet, player, opponent, () -> save(sheet)).run(prompt);
    } catch (IOException e) {
      throw new Failure("can't read standard input", e);
    }
    if (savedAs != null) {
      streams().print("The game is saved in " + Printable.of(savedAs.toString()) + ".\n");
    }
  }

  private Scoresheet scoresheet(Position position, Side player) {
    String engine = "Thrice level " + level;
    boolean white = player == Side.WHITE;
    return new Scoresheet(position, white ? "Player" : engine, white ? engine : "Player");
  }

  /** If the file fails, the game is printed, so that it is not lost. */
  private void save(Scoresheet sheet) {
    Path path = file();
    String pgn = PgnWriter.format(sheet.game(), pgnFor.dialect());
    try (OutputFile file = new OutputFile(path)) {
      file.append(pgn);
      OutputFile.publish(List.of(file));
      savedAs = path;
    } catch (Failure e) {
      streams().print("\n" + pgn);
      throw e;
    }
  }

  /** A name is chosen at the first save, so that games begun together don't share one. */
  private Path file() {
    Path path = out == null ? savedAs : out;
    for (int number = 1; path == null; number++) {
      Path next =
          Path.of("thrice-" + LocalDate.now(ZoneId.systemDefault()) + "-" + number + ".pgn");
      path = Files.exists(next) ? null : next;
    }
    return path;
  }

  static final class SideName implements ITypeConverter<Side> {
    @Override
    public Side convert(String name) {
      return switch (name.toLowerCase(Locale.ROOT)) {
        case "white", "w" -> Side.WHITE;
        case "black", "b" -> Side.BLACK;
        case "random" -> ThreadLocalRandom.current().nextBoolean() ? Side.WHITE : Side.BLACK;
        default ->
            throw new TypeConversionException("'" + name + "' is not white, black or random");
      };
    }
  }
}

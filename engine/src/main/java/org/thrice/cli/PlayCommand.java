package org.thrice.cli;

import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.thrice.Engine;
import org.thrice.Limits;
import org.thrice.Position;
import org.thrice.Side;
import org.thrice.Signal;
import org.thrice.play.ChessClock;
import org.thrice.play.Opponent;
import org.thrice.play.Scoresheet;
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
      "Without a clock or a limit the engine takes up to a second for a move."
    },
    footer = {
      "%nExamples:",
      "  thrice play --elo 1500 --clock 5+3",
      "  thrice play --color black --level 12 --moves \"e4 e6\" --out french.pgn"
    })
final class PlayCommand extends Subcommand implements Callable<Integer> {
  private static final Limits USUAL_LIMITS = Limits.none().withTime(Duration.ofSeconds(1));
  private static final int USUAL_HASH_MEGABYTES = 16;
  private static final int USUAL_LEVEL = 5;

  @Option(
      names = {"--color", "--colour"},
      paramLabel = "C",
      converter = SideName.class,
      description = "Your side: white, black or random. By default the side to move.")
  @Nullable Side color;

  @Option(
      names = "--level",
      paramLabel = "N",
      description = "From 0, a beginner, to 20, full strength. By default " + USUAL_LEVEL + ".")
  @Nullable Integer level;

  @Option(
      names = "--elo",
      paramLabel = "N",
      description = "In place of a level: from " + Engine.MIN_ELO + " to " + Engine.MAX_ELO + ".")
  @Nullable Integer elo;

  @Option(
      names = "--clock",
      paramLabel = "M+S",
      converter = TimeControl.class,
      description = "Minutes for each side, and seconds that each move adds.")
  @Nullable ChessClock clock;

  @Mixin GameFile file;
  @Mixin PositionOptions start;
  @Mixin SearchOptions search;

  @Override
  public Integer call() {
    checkStrength();
    Limits hintLimits = search.limits(USUAL_LIMITS);
    Limits moveLimits = clock == null ? hintLimits : search.limits(Limits.none());
    Position position = start.position(spec);
    Side player = color == null ? position.sideToMove() : color;
    file.requireWritable();
    try (Engine engine = search.engine(USUAL_HASH_MEGABYTES)) {
      if (clock != null) {
        engine.warmUp(position.variant(), new Signal());
      }
      streams().print("You play " + Wording.side(player) + " against " + strength() + ".\n");
      Opponent opponent = new Opponent(engine, this::handicap, moveLimits, hintLimits);
      new PlaySession(streams(), scoresheet(position, player), player, opponent, file).run();
    }
    return file.finish() ? 0 : 1;
  }

  private void checkStrength() {
    Usage.require(spec, level == null || elo == null, "give either --level or --elo, not both");
    Usage.requireRange(spec, "--level", level(), 0, Engine.MAX_SKILL_LEVEL);
    if (elo != null) {
      Usage.requireRange(spec, "--elo", elo, Engine.MIN_ELO, Engine.MAX_ELO);
    }
  }

  private int level() {
    return level == null ? USUAL_LEVEL : level;
  }

  private String strength() {
    return elo == null ? "level " + level() : "Elo " + elo;
  }

  private void handicap(Engine engine) {
    if (elo == null) {
      engine.setSkillLevel(level());
    } else {
      engine.setElo(elo);
    }
  }

  private Scoresheet scoresheet(Position position, Side player) {
    String engine = "Thrice " + strength();
    String white = player == Side.WHITE ? "Player" : engine;
    String black = player == Side.BLACK ? "Player" : engine;
    return new Scoresheet(position, white, black, Optional.ofNullable(clock), System::nanoTime);
  }

  static final class TimeControl implements ITypeConverter<ChessClock> {
    private static final Pattern FORM =
        Pattern.compile("(\\d{1,3}(?:\\.\\d+)?)(?:\\h*[+|]\\h*(\\d{1,3}))?");

    @Override
    public ChessClock convert(String text) {
      Matcher parts = FORM.matcher(text.strip());
      long seconds = parts.matches() ? Math.round(60 * Double.parseDouble(parts.group(1))) : 0;
      if (seconds == 0) {
        throw new TypeConversionException(
            "'" + text + "' is not minutes above 0 and seconds for each move, like 5+3 or 0.5+0");
      }
      Duration time = Duration.ofSeconds(seconds);
      long increment = parts.group(2) == null ? 0 : Long.parseLong(parts.group(2));
      return new ChessClock(time, time, Duration.ofSeconds(increment));
    }
  }
}

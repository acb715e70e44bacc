package org.thrice.cli;

import java.io.IOException;
import java.io.Reader;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.thrice.Engine;
import org.thrice.Limits;
import org.thrice.io.FileFaults;
import org.thrice.report.text.DrillText;
import org.thrice.review.drill.DrillLog;
import org.thrice.review.drill.DrillQueue;
import org.thrice.review.drill.Examiner;
import org.thrice.review.drill.Exercise;
import org.thrice.review.drill.ExerciseReader;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code thrice drill}. */
@Command(
    name = "drill",
    description = {
      "Asks exercises, plays the defence, and brings back those that you fail.",
      "Any move that is as good as the solution is right. Results are kept in FILE.progress."
    },
    footer = {
      "%nExamples:",
      "  thrice review games.pgn --player anna --drills drills.epd",
      "  thrice drill drills.epd"
    })
final class DrillCommand extends Subcommand implements Callable<Integer> {
  private static final Limits USUAL_LIMITS = Limits.none().withNodes(200_000);
  private static final int USUAL_HASH_MEGABYTES = 16;

  /** A file of the wrong kind would otherwise fill the screen with one message. */
  private static final int MAX_FAULTS_SHOWN = 5;

  @Parameters(
      paramLabel = "FILE",
      description = "EPD or PGN, such as review writes with --drills or --puzzles.")
  Path path;

  @Mixin ScaleOption scale;
  @Mixin EncodingOption encoding;
  @Mixin VariantOptions rules;
  @Mixin SearchOptions search;

  private int faults;
  private boolean logFailed;

  @Override
  public Integer call() {
    Usage.requireFileName(spec, "drill", path);
    Limits limits = search.limits(USUAL_LIMITS);
    List<Exercise> exercises = read(encoding.input(path, streams()));
    DrillLog log = openLog();
    DrillQueue queue = new DrillQueue(exercises, log);
    if (queue.left() < exercises.size()) {
      int done = exercises.size() - queue.left();
      streams().print("Solved earlier: " + done + " of " + exercises.size() + ".\n");
    }
    try (Engine engine = search.engine(USUAL_HASH_MEGABYTES)) {
      Examiner examiner = new Examiner(engine, limits, scale.scale);
      DrillText text = new DrillText(streams().style(), scale.scale);
      new DrillSession(streams(), text, queue, examiner, (one, solved) -> keep(log, one, solved))
          .run();
    }
    return faults == 0 && !logFailed ? 0 : 1;
  }

  private List<Exercise> read(Input input) {
    ExerciseReader reader =
        new ExerciseReader(
            rules.variant,
            rules.chess960,
            (note, line) -> streams().note(input.at(line, note)),
            (fault, line) -> tellFault(input.at(line, fault)));
    try (Reader text = input.open(streams()::note)) {
      List<Exercise> exercises = reader.read(text);
      if (faults > MAX_FAULTS_SHOWN) {
        streams().note("in all, " + faults + " records are no exercises");
      }
      if (exercises.isEmpty()) {
        throw new Failure(input.name() + " has no exercises");
      }
      return exercises;
    } catch (IOException e) {
      throw input.unreadable(e);
    }
  }

  private void tellFault(String message) {
    if (++faults <= MAX_FAULTS_SHOWN) {
      streams().note(message);
    }
  }

  private Path logFile() {
    return Path.of(path + ".progress");
  }

  private DrillLog openLog() {
    try {
      return new DrillLog(logFile());
    } catch (IOException e) {
      throw new Failure("can't read " + logFile(), e);
    }
  }

  /** Exercises in a folder that can't be written are still worth doing. */
  private void keep(DrillLog log, Exercise exercise, boolean solved) {
    try {
      log.add(exercise, solved);
    } catch (IOException e) {
      if (!logFailed) {
        streams().note("can't keep the results in " + logFile() + ": " + FileFaults.reason(e));
      }
      logFailed = true;
    }
  }
}

package org.thrice.lab.selfplay;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.thrice.cli.Shard;
import org.thrice.cli.terminal.Progress;
import org.thrice.eval.Evaluator;
import org.thrice.lab.job.Evaluations;
import org.thrice.lab.job.Jobs;
import org.thrice.lab.job.Positive;
import org.thrice.lab.job.Share;
import org.thrice.lab.job.Workers;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** {@code lab selfplay}. */
@Command(name = "selfplay", description = "Plays games to learn from. Run it again to resume.")
public final class SelfPlayCommand implements Callable<Integer> {
  @Spec CommandSpec spec;

  @Option(names = "--out", required = true, description = "The file to add the games to.")
  Path out;

  @Option(
      names = "--games",
      required = true,
      converter = Positive.class,
      description = "Games, of all shards together.")
  int games;

  @Option(names = "--seed", required = true, description = "Give each run its own.")
  long seed;

  @Option(names = "--nodes", converter = Positive.class, description = "Soft limit for a move.")
  int nodes = 2000;

  @Option(
      names = "--side-lines",
      description =
          "Short lines to play for an ordinary game, from positions in its searches; at most "
              + SideLines.MOST_LINES
              + ".")
  int sideLines;

  @Option(
      names = "--side-nodes",
      converter = Positive.class,
      description = "Soft limit for a move of a side line.")
  int sideNodes = 80;

  @Option(names = "--eval", description = Evaluations.HELP)
  String evaluation = "network";

  @Option(names = "--five-check", converter = Share.class, description = "The share of such games.")
  double fiveCheckShare = 0.05;

  @Option(names = "--chess960", converter = Share.class, description = "The share of such starts.")
  double chess960Share = 0.07;

  @Option(names = "--threads", converter = Positive.class, description = "Games at a time.")
  int threads = Workers.cores();

  @Option(
      names = "--shard",
      paramLabel = "I/N",
      defaultValue = "1/1",
      converter = Shard.Converter.class,
      description = "Play only this part of the games.")
  Shard shard;

  @Override
  public Integer call() throws IOException, InterruptedException {
    if (sideLines < 0 || sideLines > SideLines.MOST_LINES) {
      throw new ParameterException(
          spec.commandLine(), "--side-lines must be from 0 to " + SideLines.MOST_LINES);
    }
    Supplier<Evaluator> evaluators = Evaluations.named(evaluation);
    try (SelfPlayFile file = new SelfPlayFile(out)) {
      file.requireSettings(settings());
      if (sideLines > 0) {
        file.requireRoomForSideLines();
      }
      play(file, evaluators);
      spec.commandLine().getOut().println(out + ": " + file.size() + " games");
    }
    return 0;
  }

  private void play(SelfPlayFile file, Supplier<Evaluator> evaluators)
      throws IOException, InterruptedException {
    int[] missing = ownGames().filter(i -> !file.has(SelfPlayGame.identity(seed, i))).toArray();
    long total = ownGames().count();
    Starts starts = new Starts(fiveCheckShare, chess960Share);
    SideLines.Budget budget = new SideLines.Budget(sideLines, sideNodes);
    Iterable<Integer> queue = Workers.queue(missing.length);
    AtomicLong positions = new AtomicLong();
    try (Workers workers = new Workers(threads);
        Progress progress = Jobs.progress(spec, "games", total - missing.length, total)) {
      workers.run(
          worker -> {
            SelfPlayer player = new SelfPlayer(evaluators, nodes, starts, budget);
            for (int i : queue) {
              SelfPlayGame game = player.play(seed, missing[i]);
              file.add(game);
              progress.step(positions.addAndGet(game.positions()) + " new positions");
            }
          });
    }
  }

  /** What decides how a game of some index is played. */
  private List<String> settings() throws IOException {
    return List.of(
        "--seed " + seed,
        "--nodes " + nodes,
        "--side-lines " + sideLines,
        "--side-nodes " + sideNodes,
        "--eval " + Evaluations.fingerprint(evaluation),
        "--five-check " + fiveCheckShare,
        "--chess960 " + chess960Share);
  }

  private IntStream ownGames() {
    return IntStream.range(0, games).filter(shard::contains);
  }
}

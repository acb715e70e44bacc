package org.thrice.lab.selfplay;

import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.thrice.cli.Shard;
import org.thrice.eval.Evaluator;
import org.thrice.lab.job.Evaluations;
import org.thrice.lab.job.Journal;
import org.thrice.lab.job.Positive;
import org.thrice.lab.job.Progress;
import org.thrice.lab.job.Workers;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** {@code lab selfplay}. */
@Command(
    name = "selfplay",
    description = "Plays Three-Check games to learn from. Run it again to resume.")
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

  @Option(names = "--eval", description = Evaluations.HELP)
  String evaluation = "network";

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
    Supplier<Evaluator> evaluators = Evaluations.named(evaluation);
    LongSet finished = new LongOpenHashSet();
    try (Journal journal =
            Journal.resume(
                out, Game.FORMAT, record -> finished.add(Game.decode(record).identity()));
        Workers workers = new Workers(threads)) {
      int[] missing =
          ownGames().filter(index -> !finished.contains(Game.identity(seed, index))).toArray();
      long total = ownGames().count();
      Progress progress =
          new Progress(spec.commandLine().getErr(), "games", total - missing.length, total);
      AtomicInteger next = new AtomicInteger();
      AtomicLong positions = new AtomicLong();
      workers.run(
          worker -> {
            SelfPlayer player = new SelfPlayer(evaluators, nodes);
            for (int i = next.getAndIncrement(); i < missing.length; i = next.getAndIncrement()) {
              Game game = player.play(seed, missing[i]);
              journal.append(game.encode());
              positions.addAndGet(game.plies().size());
              progress.step(() -> positions + " new positions");
            }
          });
      spec.commandLine()
          .getOut()
          .println(out + ": " + (finished.size() + missing.length) + " games");
    }
    return 0;
  }

  private IntStream ownGames() {
    return IntStream.range(0, games).filter(shard::contains);
  }
}

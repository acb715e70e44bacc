package org.thrice.lab.match;

import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.thrice.Variant;
import org.thrice.board.Rules;
import org.thrice.cli.Shard;
import org.thrice.lab.job.Positive;
import org.thrice.lab.job.Progress;
import org.thrice.lab.job.Workers;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** {@code lab match}. */
@Command(
    name = "match",
    description =
        "Plays two engines against each other, in pairs of games. Run it again to resume.")
public final class MatchCommand implements Callable<Integer> {
  @Spec CommandSpec spec;

  @Option(names = "--first", required = true, description = Contender.HELP)
  String first;

  @Option(names = "--second", required = true, description = "Its opponent.")
  String second;

  @Option(names = "--option", paramLabel = "NAME=VALUE", description = "For both engines.")
  Map<String, String> sharedOptions = new LinkedHashMap<>();

  @Option(names = "--first-option", paramLabel = "NAME=VALUE", description = "For the first.")
  Map<String, String> firstOptions = new LinkedHashMap<>();

  @Option(names = "--second-option", paramLabel = "NAME=VALUE", description = "For the second.")
  Map<String, String> secondOptions = new LinkedHashMap<>();

  @Option(
      names = "--clock",
      converter = Pace.ClockConverter.class,
      description = "As 10+0.1 or 40/60, in seconds.")
  @Nullable Pace clock;

  @Option(
      names = "--nodes",
      converter = Positive.class,
      description = "For each move, in place of a clock.")
  @Nullable Integer nodes;

  @Option(names = "--openings", required = true, description = "A FEN or EPD on each line.")
  Path book;

  @Option(names = "--out", required = true, description = "The match file; OUT.pgn is written too.")
  Path out;

  @Option(names = "--games", converter = Positive.class, description = "Of all shards together.")
  int games = 200;

  @Option(
      names = "--sprt",
      arity = "2",
      paramLabel = "ELO",
      description = "Stop once one of two Elo differences is accepted, at 5%% errors.")
  double @Nullable [] sprt;

  @Option(names = "--variant", description = "3check, 5check or chess.")
  String variantName = "3check";

  @Option(names = "--seed", description = "For the order of the openings.")
  long seed = 1;

  @Option(names = "--concurrency", converter = Positive.class, description = "Games at a time.")
  int concurrency = Workers.cores();

  @Option(
      names = "--shard",
      paramLabel = "I/N",
      defaultValue = "1/1",
      converter = Shard.Converter.class,
      description = "Play only this part of the pairs.")
  Shard shard;

  @Override
  public Integer call() throws IOException, InterruptedException {
    checkCounts();
    Pace pace = pace();
    Variant variant =
        Variant.named(variantName).orElseThrow(() -> usage("--variant is 3check, 5check or chess"));
    Openings openings = Openings.read(book, new Rules(variant.checksToWin(), false), seed);
    if (games > 2 * openings.size()) {
      spec.commandLine().getErr().println("the book is short: openings will be played again");
    }
    Contender one = Contender.of(first, sharedOptions, firstOptions);
    Contender two = Contender.of(second, sharedOptions, secondOptions);
    Terms terms =
        new Terms(one.toString(), two.toString(), variant, pace.toString(), openings.describe());
    try (MatchFile file = new MatchFile(out, terms);
        Workers workers = new Workers(concurrency)) {
      int[] missing = ownGames().filter(index -> !file.standings.has(index)).toArray();
      long total = ownGames().count();
      Progress progress =
          new Progress(spec.commandLine().getErr(), "games", total - missing.length, total);
      AtomicInteger next = new AtomicInteger();
      workers.run(
          worker -> {
            try (Player firstPlayer = start(one, variant, pace);
                Player secondPlayer = start(two, variant, pace)) {
              int i = next.getAndIncrement();
              for (; i < missing.length && !isDecided(file.standings); i = next.getAndIncrement()) {
                file.add(new Referee(missing[i], openings, pace).play(firstPlayer, secondPlayer));
                progress.step(file.standings::summary);
              }
            }
          });
      file.publish(spec.commandLine().getOut());
      reportSprt(file.standings);
    }
    return 0;
  }

  /** An engine that can't even start is a mistake in the command, not a lost game. */
  private static Player start(Contender contender, Variant variant, Pace pace)
      throws IOException, InterruptedException {
    Player player = contender.newPlayer(variant, pace);
    try {
      player.newGame();
      return player;
    } catch (Fault fault) {
      throw new IOException(
          "can't start " + contender.command() + ": " + fault.getMessage(), fault);
    }
  }

  private void checkCounts() {
    if (sprt != null && !(sprt.length == 2 && sprt[0] < sprt[1])) {
      throw usage("--sprt takes a lower and a higher Elo difference, such as 0 20");
    }
    if (games % 2 != 0) {
      throw usage("--games must be even: each opening is played with both colours");
    }
  }

  private Pace pace() {
    if (clock != null && nodes == null) {
      return clock;
    }
    if (clock == null && nodes != null) {
      return Pace.ofNodes(nodes);
    }
    throw usage("give either --clock or --nodes");
  }

  private IntStream ownGames() {
    return IntStream.range(0, games).filter(index -> shard.contains(index / 2));
  }

  private boolean isDecided(Standings standings) {
    return sprt != null
        && Math.abs(standings.logLikelihoodRatio(sprt[0], sprt[1])) >= Pentanomial.SPRT_BOUND;
  }

  private void reportSprt(Standings standings) {
    if (sprt != null) {
      double ratio = standings.logLikelihoodRatio(sprt[0], sprt[1]);
      String verdict = !isDecided(standings) ? "undecided" : ratio > 0 ? "passed" : "failed";
      spec.commandLine()
          .getOut()
          .printf(
              Locale.ROOT,
              "SPRT [%.0f, %.0f]: %s, LLR %.2f of %.2f%n",
              sprt[0],
              sprt[1],
              verdict,
              ratio,
              Pentanomial.SPRT_BOUND);
    }
  }

  private ParameterException usage(String message) {
    return new ParameterException(spec.commandLine(), message);
  }
}

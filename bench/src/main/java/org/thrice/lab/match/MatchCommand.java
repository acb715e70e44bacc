package org.thrice.lab.match;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.thrice.cli.DialectOption;
import org.thrice.cli.Shard;
import org.thrice.cli.terminal.Progress;
import org.thrice.lab.job.Jobs;
import org.thrice.lab.job.Positive;
import org.thrice.lab.job.Workers;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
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

  @Mixin EngineOptions engines;
  @Mixin BookOptions game;
  @Mixin DialectOption pgn;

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
  double @Nullable [] sprtBounds;

  @Option(names = "--adjudicate", description = "End a game when two builtin engines think it won.")
  boolean adjudicating;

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
    Optional<Sprt> sprt = sprt();
    Match match = match();
    try (MatchFile file = new MatchFile(out, match.terms())) {
      play(match, file, () -> sprt.filter(test -> test.isDecided(file.standings)).isEmpty());
      file.publish(spec.commandLine().getOut(), pgn.dialect());
      sprt.ifPresent(test -> spec.commandLine().getOut().println(test.verdict(file.standings)));
    }
    return 0;
  }

  private void play(Match match, MatchFile file, BooleanSupplier undecided)
      throws IOException, InterruptedException {
    int[] own = IntStream.range(0, games).filter(index -> shard.contains(index / 2)).toArray();
    int[] missing = IntStream.of(own).filter(index -> !file.standings.has(index)).toArray();
    try (Workers workers = new Workers(concurrency);
        Progress progress = Jobs.progress(spec, "games", own.length - missing.length, own.length)) {
      match.play(
          missing,
          workers,
          undecided,
          played -> {
            file.add(played);
            progress.step(file.standings.summary());
          });
    }
  }

  private Match match() throws IOException {
    if (games % 2 != 0) {
      throw usage("--games must be even: each opening is played with both colours");
    }
    Contender first = engines.first();
    Contender second = engines.second();
    if (adjudicating && !(first.isBuiltIn() && second.isBuiltIn())) {
      throw usage("--adjudicate needs two builtin engines, whose scores mean the same");
    }
    Openings openings = Openings.read(book, game, seed);
    if (games > 2 * openings.size()) {
      spec.commandLine().getErr().println("the book is short: openings will be played again");
    }
    return new Match(first, second, game.variant(), game.chess960, openings, adjudicating);
  }

  private Optional<Sprt> sprt() {
    if (sprtBounds == null) {
      return Optional.empty();
    }
    if (sprtBounds.length != 2 || !(sprtBounds[0] < sprtBounds[1])) {
      throw usage("--sprt takes a lower and a higher Elo difference, such as 0 20");
    }
    return Optional.of(new Sprt(sprtBounds[0], sprtBounds[1]));
  }

  private ParameterException usage(String message) {
    return new ParameterException(spec.commandLine(), message);
  }
}

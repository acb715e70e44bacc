package org.thrice.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicLong;
import org.thrice.Limits;
import org.thrice.cli.terminal.Progress;
import org.thrice.report.json.ReviewJson;
import org.thrice.report.text.ReviewText;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code thrice review}. */
@Command(
    name = "review",
    description = {
      "Judges every move of the games in PGN files, and sums up each game.",
      "Limits apply to each position. Each thread takes a game, with a hash table of its own;"
          + " by default all cores work. --variant is for games without a Variant tag."
    },
    footer = {
      "%nExamples:",
      "  thrice review game.pgn --html game.html",
      "  thrice review games.pgn.zst --out annotated.pgn --puzzles puzzles.epd",
      "  thrice review - --json --nodes 20000 --shard 2/8 < database.pgn"
    })
final class ReviewCommand extends Subcommand implements Callable<Integer> {
  /** A count of nodes, unlike a time, gives the same review on every machine. */
  private static final Limits USUAL_LIMITS = Limits.none().withNodes(50_000);

  private static final int USUAL_HASH_MEGABYTES = 16;

  /** Beside the hash table: the solver's table, and the largest games that the reader allows. */
  private static final int MEGABYTES_PER_THREAD = 96;

  @Parameters(
      paramLabel = "FILE",
      arity = "1..*",
      description = "PGN, also packed with gzip, zstd or bzip2; - is standard input.")
  List<Path> paths;

  @Mixin EncodingOption encoding;
  @Mixin ReviewFiles files;

  @Option(names = "--json", description = "Write one JSON object for each game.")
  boolean json;

  @Option(
      names = "--shard",
      paramLabel = "I/N",
      converter = Shard.Converter.class,
      description = "Review only every Nth game, from the Ith.")
  Shard shard = new Shard(1, 1);

  @Mixin VariantOptions rules;
  @Mixin SearchOptions search;

  @Override
  public Integer call() {
    int hash = search.hash(USUAL_HASH_MEGABYTES);
    ReviewRun.Settings settings =
        new ReviewRun.Settings(
            search.limits(USUAL_LIMITS),
            search.threads(usualThreads(hash)),
            hash,
            json ? new ReviewJson() : new ReviewText(streams().style()));
    List<Input> inputs = paths.stream().map(path -> encoding.input(path, streams())).toList();
    Heap.leaveRoomToGrow();
    try (ReviewFiles outputs = files) {
      outputs.open(inputs);
      try (Progress progress =
              Progress.onTerminal(streams(), "Reviewing", "moves", () -> countMoves(inputs));
          ReviewRun run = new ReviewRun(settings, outputs, progress)) {
        feed(inputs, run);
        return run.finish();
      }
    }
  }

  /** All cores, as far as the heap has room for them. */
  private static int usualThreads(int hashMegabytes) {
    Runtime runtime = Runtime.getRuntime();
    long affordable = (runtime.maxMemory() >> 20) / ((long) hashMegabytes + MEGABYTES_PER_THREAD);
    return (int) Math.max(1, Math.min(runtime.availableProcessors(), affordable));
  }

  /** Returns -1 for input that counting would use up. */
  private long countMoves(List<Input> inputs) {
    if (!inputs.stream().allMatch(Input::canBeReadTwice)) {
      return -1;
    }
    AtomicLong moves = new AtomicLong();
    feed(inputs, (game, origin) -> moves.addAndGet(game.mainLine().plies().size()));
    return moves.get();
  }

  private void feed(List<Input> inputs, GameFeed.Listener listener) {
    inputs.forEach(new GameFeed(shard, rules, listener)::read);
  }
}

package org.thrice.cli;

import static java.util.Objects.requireNonNullElse;

import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicLong;
import org.thrice.Limits;
import org.thrice.analysis.Assessor;
import org.thrice.analysis.Effort;
import org.thrice.book.Book;
import org.thrice.cli.terminal.Progress;
import org.thrice.report.json.ProfileJson;
import org.thrice.report.json.ReviewJson;
import org.thrice.report.text.ProfileText;
import org.thrice.report.text.ReviewText;
import org.thrice.report.text.Style;
import org.thrice.review.Scale;
import org.thrice.review.Settings;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code thrice review}. */
@Command(
    name = "review",
    description = {
      "Judges every move of the games in PGN files, says why, and sums up each game or a player.",
      "Limits apply to the first look at each position; a move that may be an error gets more."
          + " By default all cores work, each with a hash table of its own."
          + " --variant is for games without a Variant tag."
    },
    footer = {
      "%nExamples:",
      "  thrice review game.pgn --html game.html",
      "  thrice review games.pgn --player Ann --summary --cache ann.db --drills ann.epd",
      "  thrice review games.pgn.zst --out annotated.pgn --puzzles puzzles.epd",
      "  thrice review - --json --nodes 20000 --shard 2/8 < database.pgn"
    })
final class ReviewCommand extends Subcommand implements Callable<Integer> {
  /** A count of nodes, unlike a time, gives the same review on every machine. */
  private static final long USUAL_NODES = 25_000;

  /** The table is cleared for every search, and these are short. */
  private static final int USUAL_HASH_MEGABYTES = 4;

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

  @Option(
      names = "--scale",
      paramLabel = "NAME",
      description = "Whose results the chances stand for: people (the default) or engine.")
  Scale scale = Scale.PEOPLE;

  @Option(names = "--variations", description = "Judge the moves of side lines too.")
  boolean variations;

  @Mixin ReviewPlayer player;
  @Mixin ReviewCache cache;
  @Mixin VariantOptions rules;
  @Mixin SearchOptions search;

  @Override
  public Integer call() {
    Usage.require(spec, !player.summary || player.name != null, "--summary needs --player NAME");
    Settings settings = new Settings(effort(), scale, new ReviewBook(Book.builtIn()), extras());
    int threads = search.threads(usualThreads(settings.effort().hashMegabytes()));
    List<Input> inputs = paths.stream().map(path -> encoding.input(path, streams())).toList();
    Heap.leaveRoomToGrow();
    try (ReviewFiles outputs = files) {
      outputs.open(inputs, cache.file, player);
      return cache.withAssessor(assessor -> review(inputs, assessor, settings, threads));
    }
  }

  private int review(List<Input> inputs, Assessor assessor, Settings settings, int threads) {
    try (Progress progress =
            Progress.onTerminal(streams(), "Reviewing", "moves", () -> countMoves(inputs));
        ReviewRun run = new ReviewRun(assessor, settings, threads, player, outputs(progress))) {
      feed(inputs, run);
      return run.finish();
    }
  }

  private ReviewRun.Outputs outputs(Progress progress) {
    Style style = streams().style();
    return json
        ? new ReviewRun.Outputs(new ReviewJson(), ProfileJson::of, files, progress)
        : new ReviewRun.Outputs(new ReviewText(style), new ProfileText(style)::of, files, progress);
  }

  private Effort effort() {
    // Only its check of the flags is wanted.
    search.limits(Limits.none());
    boolean limited = search.depth != null || search.nodes != null || search.movetime != null;
    return new Effort(
        requireNonNullElse(search.depth, 0),
        requireNonNullElse(search.nodes, limited ? 0 : USUAL_NODES),
        requireNonNullElse(search.movetime, 0L),
        search.hash(USUAL_HASH_MEGABYTES));
  }

  private Set<Settings.Extra> extras() {
    Set<Settings.Extra> extras = EnumSet.noneOf(Settings.Extra.class);
    if (variations) {
      extras.add(Settings.Extra.VARIATIONS);
    }
    if (files.wantsPuzzles()) {
      extras.add(Settings.Extra.PUZZLES);
    }
    if (files.wantsExercises()) {
      extras.add(Settings.Extra.ALTERNATIVES);
    }
    return extras;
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
    feed(
        inputs,
        (game, origin) -> {
          if (player.player().stream().allMatch(who -> who.sideIn(game).isPresent())) {
            moves.addAndGet(game.mainLine().plies().size());
          }
        });
    return moves.get();
  }

  private void feed(List<Input> inputs, GameFeed.Listener listener) {
    inputs.forEach(new GameFeed(shard, rules, listener)::read);
  }
}

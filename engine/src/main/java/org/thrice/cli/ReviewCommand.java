package org.thrice.cli;

import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.thrice.analysis.Assessor;
import org.thrice.analysis.Effort;
import org.thrice.cli.terminal.Progress;
import org.thrice.report.json.ProfileJson;
import org.thrice.report.json.ReviewJson;
import org.thrice.report.text.ProfileText;
import org.thrice.report.text.ReviewText;
import org.thrice.report.text.Style;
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
  /**
   * A count of nodes, unlike a time, gives the same review on every machine. The hash table is
   * small because it is cleared for every search.
   */
  static final Effort USUAL_EFFORT = new Effort(0, 25_000, 0, 4);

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

  @Mixin ScaleOption scale;
  @Mixin BookOption book;

  @Option(names = "--variations", description = "Judge the moves of side lines too.")
  boolean variations;

  @Mixin ReviewPlayer player;
  @Mixin ReviewCache cache;
  @Mixin VariantOptions rules;
  @Mixin SearchOptions search;

  @Override
  public Integer call() {
    Usage.require(spec, !player.summary || player.name != null, "--summary needs --player NAME");
    Effort effort = search.effort(USUAL_EFFORT);
    int threads = search.threads(SearchOptions.usualThreads(effort.hashMegabytes()));
    Settings settings = new Settings(effort, scale.scale, new ReviewBook(book.book()), extras());
    List<Input> inputs = paths.stream().map(path -> encoding.input(path, streams())).toList();
    Heap.leaveRoomToGrow();
    try (ReviewFiles outputs = files) {
      outputs.open(withBook(inputs), cache.file, player, rules.variant);
      return cache.withAssessor(assessor -> review(inputs, assessor, settings, threads));
    }
  }

  /** The book is an input too, which no output may replace. */
  private List<Input> withBook(List<Input> games) {
    Stream<Input> own = Stream.ofNullable(book.file).map(path -> encoding.input(path, streams()));
    return Stream.concat(games.stream(), own).toList();
  }

  private int review(List<Input> inputs, Assessor assessor, Settings settings, int threads) {
    try (Progress progress =
            Progress.onTerminal(streams(), "Reviewing", "moves", () -> countMoves(inputs));
        ReviewRun run = new ReviewRun(assessor, settings, threads, player, outputs(progress))) {
      feed(inputs, run);
      return run.finish(rules.variant);
    }
  }

  private ReviewRun.Outputs outputs(Progress progress) {
    Style style = streams().style();
    return json
        ? new ReviewRun.Outputs(new ReviewJson(), ProfileJson::of, files, progress)
        : new ReviewRun.Outputs(new ReviewText(style), new ProfileText(style)::of, files, progress);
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

package org.thrice.cli;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.thrice.Variant;
import org.thrice.io.WholeFile;
import org.thrice.report.ReviewReport;
import org.thrice.report.html.HtmlPage;
import org.thrice.report.pgn.AnnotatedPgn;
import org.thrice.report.pgn.Drills;
import org.thrice.report.pgn.PuzzleEpd;
import org.thrice.review.GameReview;
import org.thrice.review.Origin;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The flags that name a review's output files, and those files while they are written. */
final class ReviewFiles implements AutoCloseable {
  @Spec(Spec.Target.MIXEE)
  CommandSpec spec;

  @Option(names = "--out", paramLabel = "F.pgn", description = "Write the games with annotations.")
  @Nullable Path pgn;

  @Mixin DialectOption pgnFor;

  @Option(
      names = "--html",
      paramLabel = "F",
      description = "Write a page to step through the games.")
  @Nullable Path html;

  @Option(
      names = "--puzzles",
      paramLabel = "F.epd",
      description = "Write the positions that have exactly one fastest forced win.")
  @Nullable Path puzzles;

  @Option(
      names = "--drills",
      paramLabel = "F",
      description = "Write the mistakes and blunders as exercises, to F.epd or F.pgn.")
  @Nullable Path drills;

  private final Map<OutputFile, ReviewReport> open = new LinkedHashMap<>();

  /** No output may replace an input, another output or the cache. */
  void open(List<Input> inputs, @Nullable Path cache, ReviewPlayer player, Variant variant) {
    if (cache != null) {
      requireApart(cache, inputs);
    }
    if (pgn != null) {
      open("--out", pgn, new AnnotatedPgn(pgnFor.dialect()), inputs);
    }
    if (html != null) {
      open("--html", html, new HtmlPage(player.player(), () -> player.profile(variant)), inputs);
    }
    if (puzzles != null) {
      open("--puzzles", puzzles, new PuzzleEpd(), inputs);
    }
    if (drills != null) {
      Drills report = new Drills(drillFormat(drills), pgnFor.dialect(), player.player());
      open("--drills", drills, report, inputs);
    }
  }

  boolean wantsExercises() {
    return drills != null || html != null;
  }

  boolean wantsPuzzles() {
    return puzzles != null;
  }

  void append(GameReview review, Origin origin) {
    open.forEach((file, report) -> file.append(report.game(review, origin)));
  }

  void publishAll() {
    publish(List.copyOf(open.keySet()));
  }

  /** Publishes only what takes away no earlier file, and returns the names of the others. */
  List<Path> publishNew() {
    List<OutputFile> held = open.keySet().stream().filter(OutputFile::replacesEarlierFile).toList();
    publish(open.keySet().stream().filter(file -> !held.contains(file)).toList());
    return held.stream().map(file -> file.name).toList();
  }

  @Override
  public void close() {
    open.keySet().forEach(OutputFile::close);
  }

  private void requireApart(Path cache, List<Input> inputs) {
    Usage.requireFileName(spec, "--cache", cache);
    Stream<@Nullable Path> outputs = Stream.of(pgn, html, puzzles, drills);
    if (Stream.concat(inputs.stream().map(Input::file), outputs)
        .anyMatch(other -> other != null && WholeFile.collide(cache, other))) {
      throw new Failure(cache + " is named twice; give the cache a file of its own");
    }
  }

  private Drills.Format drillFormat(Path path) {
    String name = path.toString().toLowerCase(Locale.ROOT);
    Usage.require(
        spec,
        name.endsWith(".epd") || name.endsWith(".pgn"),
        "--drills needs a name that ends in .epd or .pgn");
    return name.endsWith(".epd") ? Drills.Format.EPD : Drills.Format.PGN;
  }

  private void open(String flag, Path path, ReviewReport report, List<Input> inputs) {
    Usage.requireFileName(spec, flag, path);
    if (inputs.stream().anyMatch(input -> WholeFile.collide(path, input.file()))) {
      throw new Failure(flag + " " + path + " would replace the input; choose another name");
    }
    if (open.keySet().stream().anyMatch(other -> WholeFile.collide(path, other.name))) {
      throw new Failure(path + " is named for two outputs; give each a file of its own");
    }
    OutputFile file = new OutputFile(path);
    open.put(file, report);
    file.append(report.opening());
  }

  private void publish(List<OutputFile> files) {
    files.forEach(file -> file.append(requireNonNull(open.get(file)).closing()));
    OutputFile.publish(files);
  }
}

package org.thrice.cli;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.thrice.Engine;
import org.thrice.Limits;
import org.thrice.book.Book;
import org.thrice.explore.MoveTree;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code thrice explore}. */
@Command(
    name = "explore",
    description = {
      "Opens an analysis board: play moves, go back and forth, and see the best lines.",
      "Without a limit it thinks for a second at each step. New moves are saved as PGN."
    },
    footer = {
      "%nExamples:",
      "  thrice explore \"1. e4 e6\" --out french.pgn",
      "  thrice explore games.pgn --game 3"
    })
final class ExploreCommand extends Subcommand implements Callable<Integer> {
  private static final Limits USUAL_LIMITS = Limits.none().withTime(Duration.ofSeconds(1));
  private static final int USUAL_HASH_MEGABYTES = 64;

  @Parameters(paramLabel = "START", description = "A FEN, moves, both, or a PGN file.")
  List<String> words = new ArrayList<>();

  @Option(names = "--game", paramLabel = "N", description = "Which game of the file; by default 1.")
  int game = 1;

  @Option(names = "--lines", paramLabel = "N", description = "By default ${DEFAULT-VALUE}.")
  int lines = 3;

  @Mixin BookOption book;
  @Mixin GameFile file;
  @Mixin EncodingOption encoding;
  @Mixin PositionOptions start;
  @Mixin SearchOptions search;

  @Override
  public Integer call() {
    Usage.requirePositive(spec, "--game", game);
    Usage.requirePositive(spec, "--lines", lines);
    Limits limits = search.limits(USUAL_LIMITS);
    ExploreLoader loader = new ExploreLoader(streams(), start, encoding);
    Book openings = book.book();
    MoveTree tree = firstTree(loader);
    if (file.isNamed()) {
      file.requireWritable();
    }
    try (Engine engine = search.engine(USUAL_HASH_MEGABYTES)) {
      ExploreAnalysis analysis = new ExploreAnalysis(streams(), engine, openings, limits, lines);
      new ExploreSession(streams(), tree, analysis, loader, file).run();
    }
    return file.finish() ? 0 : 1;
  }

  private MoveTree firstTree(ExploreLoader loader) {
    String text = String.join(" ", words).strip();
    Usage.require(spec, !text.equals("-"), "explore needs the name of a file");
    boolean isPgn = ExploreLoader.isPgn(text);
    Usage.require(spec, isPgn || game == 1, "--game needs a PGN file");
    Usage.require(spec, !isPgn || !start.isGiven(), "PGN can't be combined with a FEN or moves");
    return isPgn ? loader.game(text, game) : ExploreLoader.endingIn(start.position(spec, text));
  }
}

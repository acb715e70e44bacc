package org.thrice.cli;

import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.thrice.Engine;
import org.thrice.Limits;
import org.thrice.Position;
import org.thrice.SearchResult;
import org.thrice.Signal;
import org.thrice.analysis.Analysis;
import org.thrice.analysis.Explanation;
import org.thrice.cli.terminal.LiveText;
import org.thrice.report.json.AnalysisJson;
import org.thrice.report.text.AnalysisText;
import org.thrice.report.text.Style;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code thrice analyse}. */
@Command(
    name = "analyse",
    aliases = "analyze",
    description = {
      "Shows the best lines of a position, with scores and chances from White's side.",
      "Without a limit it thinks for 3 seconds. Ctrl-C ends with the best so far."
    },
    footer = {
      "%nExamples:",
      "  thrice analyse \"1. e4 e6 2. d4 Bb4+\" --explain",
      "  thrice analyse \"4k3/8/8/8/8/8/8/3QK3 w - - 2+3 0 1\" --depth 12",
      "  thrice analyse --file book.epd --movetime 200 --json"
    })
final class AnalyseCommand extends Subcommand implements Callable<Integer> {
  private static final Limits USUAL_LIMITS = Limits.none().withTime(Duration.ofSeconds(3));
  private static final int USUAL_HASH_MEGABYTES = 64;
  private static final int LINES_FOR_PEOPLE = 3;

  @Mixin PositionSource positions;

  @Option(names = "--lines", paramLabel = "N", description = "By default 3, and 1 with --json.")
  @Nullable Integer lines;

  @Option(
      names = "--explain",
      description = "Add the evaluation's terms, the checks at hand and the threat.")
  boolean explain;

  @Option(names = "--json", description = "Write one JSON object for each position.")
  boolean json;

  @Mixin SearchOptions search;

  @Override
  public Integer call() {
    int count = lines != null ? lines : json ? 1 : LINES_FOR_PEOPLE;
    Usage.requirePositive(spec, "--lines", count);
    Limits limits = search.limits(USUAL_LIMITS).withLines(count);
    try (Engine engine = search.engine(USUAL_HASH_MEGABYTES)) {
      return positions.forEach((position, signal) -> analyse(position, engine, limits, signal));
    }
  }

  private void analyse(Position position, Engine engine, Limits limits, Signal signal) {
    engine.newGame();
    if (json) {
      SearchResult result = Analysis.of(engine, position, limits, signal, step -> {});
      streams().print(AnalysisJson.of(position, result, explanation(position, engine)));
    } else {
      show(position, engine, limits, signal);
    }
  }

  private void show(Position position, Engine engine, Limits limits, Signal signal) {
    Style style = streams().style();
    streams().print(AnalysisText.position(position, style));
    if (!position.legalMoves().isEmpty()) {
      LiveText live = new LiveText(streams());
      SearchResult result =
          Analysis.of(
              engine,
              position,
              limits,
              signal,
              step -> live.update(AnalysisText.lines(position, step, style)));
      live.finish(AnalysisText.lines(position, result, style));
      explanation(position, engine)
          .ifPresent(why -> streams().print(AnalysisText.explanation(why, style)));
      streams().print(positions.isFile() ? "\n" : "");
    }
  }

  private Optional<Explanation> explanation(Position position, Engine engine) {
    return explain && !position.legalMoves().isEmpty()
        ? Optional.of(Explanation.of(position, engine))
        : Optional.empty();
  }
}

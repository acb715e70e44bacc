package org.thrice.cli;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.thrice.Engine;
import org.thrice.IllegalMoveException;
import org.thrice.Limits;
import org.thrice.Move;
import org.thrice.Position;
import org.thrice.SearchResult;
import org.thrice.analysis.Analysis;
import org.thrice.analysis.Expectation;
import org.thrice.analysis.Explanation;
import org.thrice.cli.PositionSource.Task;
import org.thrice.notation.MoveWords;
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
      "Without a limit it thinks for 3 seconds. Ctrl-C ends with the best so far.",
      "Records of a file that have bm or am are scored."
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
      names = "--searchmoves",
      paramLabel = "MOVES",
      description = "Search only these first moves, such as \"e4 Nc3\".")
  @Nullable String searchMoves;

  @Option(
      names = "--explain",
      description = "Add the evaluation's terms, the checks at hand and the threat.")
  boolean explain;

  @Option(names = "--json", description = "Write one JSON object for each position.")
  boolean json;

  @Mixin SearchOptions search;

  private final SuiteScore score = new SuiteScore();

  @Override
  public Integer call() {
    int count = lines != null ? lines : json ? 1 : LINES_FOR_PEOPLE;
    Usage.requirePositive(spec, "--lines", count);
    Usage.require(
        spec, searchMoves == null || !searchWords().isEmpty(), "--searchmoves needs a move");
    Limits limits = search.limits(USUAL_LIMITS).withLines(count);
    try (Engine engine = search.engine(USUAL_HASH_MEGABYTES)) {
      int status = positions.forEach(task -> analyse(task, engine, limits));
      score.print(streams(), json);
      return status;
    }
  }

  private void analyse(Task task, Engine engine, Limits limits) {
    Limits restricted = limits.withMoves(firstMoves(task.position()));
    engine.newGame();
    if (json) {
      writeJson(task, engine, restricted);
    } else {
      show(task, engine, restricted);
    }
  }

  private void writeJson(Task task, Engine engine, Limits limits) {
    Position position = task.position();
    SearchResult result = Analysis.of(engine, position, limits, task.signal(), step -> {});
    Optional<Boolean> solved = mark(task.read(Expectation::of, Expectation.NONE), result);
    streams()
        .print(AnalysisJson.of(position, result, explanation(position, engine), task.id(), solved));
  }

  private void show(Task task, Engine engine, Limits limits) {
    Position position = task.position();
    Style style = streams().style();
    streams().print(AnalysisText.position(position, task.id(), style));
    if (position.legalMoves().isEmpty()) {
      return;
    }
    SearchResult result = LiveSearch.analyse(streams(), engine, position, limits, task.signal());
    explanation(position, engine)
        .ifPresent(why -> streams().print(AnalysisText.explanation(why, style)));
    Expectation expected = task.read(Expectation::of, Expectation.NONE);
    mark(expected, result)
        .ifPresent(solved -> streams().print(AnalysisText.mark(position, expected, solved, style)));
    streams().print(positions.isFile() ? "\n" : "");
  }

  /** Counts and returns whether the best move is the expected one, if any is expected. */
  private Optional<Boolean> mark(Expectation expected, SearchResult result) {
    Optional<Boolean> solved =
        expected.equals(Expectation.NONE)
            ? Optional.empty()
            : result.bestMove().map(expected::isMetBy);
    solved.ifPresent(score::add);
    return solved;
  }

  private List<String> searchWords() {
    return MoveWords.split(searchMoves == null ? "" : searchMoves);
  }

  private List<Move> firstMoves(Position position) {
    try {
      return searchWords().stream().map(position::parseMove).toList();
    } catch (IllegalMoveException e) {
      throw new Failure("--searchmoves: " + e.getMessage());
    }
  }

  private Optional<Explanation> explanation(Position position, Engine engine) {
    return explain && !position.legalMoves().isEmpty()
        ? Optional.of(Explanation.of(position, engine))
        : Optional.empty();
  }
}

package org.thrice.cli;

import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.thrice.Limits;
import org.thrice.Position;
import org.thrice.Solution;
import org.thrice.Solver;
import org.thrice.analysis.DirectMate;
import org.thrice.cli.PositionSource.Task;
import org.thrice.report.json.SolutionJson;
import org.thrice.report.text.AnalysisText;
import org.thrice.report.text.SolutionText;
import org.thrice.report.text.Style;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code thrice solve}. */
@Command(
    name = "solve",
    description = {
      "Proves whether the side to move has a forced win within N moves.",
      "At a limit, or at Ctrl-C, it answers 'unknown' with what it has proved.",
      "Records of a file that have dm are checked."
    },
    footer = {
      "%nExamples:",
      "  thrice solve \"e4 e6 d4 Bb4 c3 Bxc3 Nxc3\" --within 3",
      "  thrice solve --file puzzles.epd --within 6 --movetime 5000 --json"
    })
final class SolveCommand extends Subcommand implements Callable<Integer> {
  private static final int USUAL_HASH_MEGABYTES = 64;

  @Mixin PositionSource positions;

  @Option(
      names = "--within",
      paramLabel = "N",
      description = "The most moves that the winner may take. In a file, by default each dm.")
  @Nullable Integer within;

  @Option(names = "--json", description = "Write one JSON object for each position.")
  boolean json;

  @Mixin SearchOptions search;

  private final SuiteScore score = new SuiteScore();

  @Override
  public Integer call() {
    if (within == null) {
      Usage.require(spec, positions.isFile(), "Missing required option: '--within=N'");
    } else {
      Usage.requireRange(spec, "--within", within, 1, Solver.MAX_MOVES);
    }
    Limits limits = search.limits(Limits.none());
    Solver solver = new Solver(search.hash(USUAL_HASH_MEGABYTES), search.threads(1));
    int status = positions.forEach(task -> solve(task, solver, limits));
    score.print(streams(), json);
    return status;
  }

  private void solve(Task task, Solver solver, Limits limits) {
    Position position = task.position();
    Optional<DirectMate> claim = task.read(DirectMate::of, Optional.empty());
    int moves = reach(claim);
    if (json) {
      Solution solution = solver.solve(position, moves, limits, task.signal(), step -> {});
      streams().print(SolutionJson.of(position, solution, task.id(), mark(claim, solution)));
      return;
    }
    Style style = streams().style();
    streams().print(AnalysisText.position(position, task.id(), style));
    Solution solution = LiveSearch.solve(streams(), solver, position, moves, limits, task.signal());
    mark(claim, solution);
    claim.ifPresent(dm -> streams().print(SolutionText.mark(dm, solution, style)));
    streams().print(positions.isFile() ? "\n" : "");
  }

  private int reach(Optional<DirectMate> claim) {
    return Optional.ofNullable(within)
        .or(() -> claim.map(DirectMate::moves))
        .orElseThrow(() -> new Failure("there is no dm to go by, so --within is needed"));
  }

  /** Counts and returns whether the claim is confirmed, if there is one. */
  private Optional<Boolean> mark(Optional<DirectMate> claim, Solution solution) {
    Optional<Boolean> solved = claim.map(dm -> dm.check(solution) == DirectMate.Finding.CONFIRMED);
    solved.ifPresent(score::add);
    return solved;
  }
}

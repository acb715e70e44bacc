package org.thrice.cli;

import java.util.concurrent.Callable;
import org.thrice.Limits;
import org.thrice.Position;
import org.thrice.Signal;
import org.thrice.Solution;
import org.thrice.Solver;
import org.thrice.cli.terminal.LiveText;
import org.thrice.report.json.SolutionJson;
import org.thrice.report.text.AnalysisText;
import org.thrice.report.text.SolutionText;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code thrice solve}. */
@Command(
    name = "solve",
    description = {
      "Proves whether the side to move has a forced win within N moves.",
      "At a limit, or at Ctrl-C, it answers 'unknown' with what it has proved."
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
      required = true,
      description = "The most moves that the winner may take.")
  int within;

  @Option(names = "--json", description = "Write one JSON object for each position.")
  boolean json;

  @Mixin SearchOptions search;

  @Override
  public Integer call() {
    Usage.requireRange(spec, "--within", within, 1, Solver.MAX_MOVES);
    Limits limits = search.limits(Limits.none());
    Solver solver = new Solver(search.hash(USUAL_HASH_MEGABYTES), search.threads(1));
    return positions.forEach((position, signal) -> solve(position, solver, limits, signal));
  }

  private void solve(Position position, Solver solver, Limits limits, Signal signal) {
    if (json) {
      Solution solution = solver.solve(position, within, limits, signal, step -> {});
      streams().print(SolutionJson.of(position, solution));
      return;
    }
    streams().print(AnalysisText.position(position, streams().style()));
    LiveText live = new LiveText(streams());
    Solution solution =
        solver.solve(
            position,
            within,
            limits,
            signal,
            step -> live.update(SolutionText.provedSoFar(position, step)));
    live.finish(
        SolutionText.of(position, solution, streams().style()) + (positions.isFile() ? "\n" : ""));
  }
}

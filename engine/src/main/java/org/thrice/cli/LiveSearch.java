package org.thrice.cli;

import java.util.function.Consumer;
import org.thrice.Engine;
import org.thrice.Limits;
import org.thrice.Position;
import org.thrice.SearchResult;
import org.thrice.Signal;
import org.thrice.Solution;
import org.thrice.Solver;
import org.thrice.analysis.Analysis;
import org.thrice.cli.terminal.LiveText;
import org.thrice.cli.terminal.Streams;
import org.thrice.report.text.AnalysisText;
import org.thrice.report.text.SolutionText;

/** Searches whose findings are shown as they come, and then in their final form. */
final class LiveSearch {
  private LiveSearch() {}

  static SearchResult analyse(
      Streams streams, Engine engine, Position position, Limits limits, Signal signal) {
    LiveText live = new LiveText(streams);
    Consumer<SearchResult> show =
        step -> live.update(AnalysisText.lines(position, step, streams.style()));
    SearchResult result = Analysis.of(engine, position, limits, signal, show);
    live.finish(AnalysisText.lines(position, result, streams.style()));
    return result;
  }

  static Solution solve(
      Streams streams, Solver solver, Position position, int within, Limits limits, Signal signal) {
    LiveText live = new LiveText(streams);
    Consumer<Solution> show = step -> live.update(SolutionText.provedSoFar(position, step));
    Solution solution = solver.solve(position, within, limits, signal, show);
    live.finish(SolutionText.of(position, solution, streams.style()));
    return solution;
  }
}

package org.thrice.cli;

import org.thrice.board.Rules;
import org.thrice.eval.Evaluation;
import org.thrice.eval.nnue.Kernels;
import org.thrice.search.Bench;
import org.thrice.search.Request;
import org.thrice.search.WarmUp;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code thrice bench}. */
@Command(
    name = "bench",
    description = "Searches a fixed set of positions. The node count is the same on every machine.",
    footer = "%nExample:%n  thrice bench --depth 14")
final class BenchCommand extends Subcommand implements Runnable {

  @Option(names = "--depth", paramLabel = "N", description = "By default ${DEFAULT-VALUE}.")
  int depth = Bench.DEFAULT_DEPTH;

  @Override
  public void run() {
    Usage.requireRange(spec, "--depth", depth, 1, Request.MAX_DEPTH);
    if (!Kernels.hasVectorModule()) {
      streams().note(Kernels.SLOW_PATH_NOTICE);
    }
    Evaluation evaluation = Evaluation.standard(Rules.THREE_CHECK);
    WarmUp.run(evaluation, () -> false);
    Bench.Result result = Bench.run(evaluation, depth, () -> false);
    streams().print(result.summary() + "\n");
  }
}

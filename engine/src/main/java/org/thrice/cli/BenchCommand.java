package org.thrice.cli;

import org.thrice.Engine;
import org.thrice.Limits;
import org.thrice.Signal;
import org.thrice.Variant;
import org.thrice.debug.BenchRun;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code thrice bench}. */
@Command(
    name = "bench",
    description = "Searches a fixed set of positions. The node count is the same on every machine.",
    footer = "%nExample:%n  thrice bench --depth 14")
final class BenchCommand extends Subcommand implements Runnable {

  @Option(names = "--depth", paramLabel = "N", description = "By default ${DEFAULT-VALUE}.")
  int depth = BenchRun.DEFAULT_DEPTH;

  @Override
  public void run() {
    Usage.requireRange(spec, "--depth", depth, 1, Limits.MAX_DEPTH);
    Engine.speedWarning().ifPresent(streams()::note);
    try (Engine engine = new Engine()) {
      engine.warmUp(Variant.THREE_CHECK, new Signal());
      streams().print(BenchRun.search(engine, depth, new Signal()).summary() + "\n");
    }
  }
}

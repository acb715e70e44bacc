package org.thrice.cli;

import java.util.function.Consumer;
import org.thrice.Signal;
import org.thrice.debug.NodeCount;
import org.thrice.debug.PerftRun;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code thrice perft}. */
@Command(
    name = "perft",
    description = "Counts the legal move sequences of a given length.",
    footer = "%nExample:%n  thrice perft --depth 5 --moves \"e4 e5\" --divide")
final class PerftCommand extends Subcommand implements Runnable {
  @Mixin PositionOptions start;

  @Option(names = "--depth", paramLabel = "N", required = true, description = "In half-moves.")
  int depth;

  @Option(names = "--divide", description = "Also give the count below each move.")
  boolean divide;

  @Override
  public void run() {
    Usage.requireRange(spec, "--depth", depth, 0, PerftRun.MAX_DEPTH);
    Consumer<String> perMove = divide ? line -> streams().print(line + "\n") : line -> {};
    NodeCount total = PerftRun.divide(start.position(spec), depth, new Signal(), perMove);
    streams().print(total.summary() + "\n");
  }
}

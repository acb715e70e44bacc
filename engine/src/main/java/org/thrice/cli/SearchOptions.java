package org.thrice.cli;

import java.time.Duration;
import org.jspecify.annotations.Nullable;
import org.thrice.Engine;
import org.thrice.Limits;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The flags that limit a search and give it threads and memory. */
final class SearchOptions {

  @Spec(Spec.Target.MIXEE)
  CommandSpec spec;

  @Option(names = "--depth", paramLabel = "N", description = "Stop at this depth, in half-moves.")
  @Nullable Integer depth;

  @Option(names = "--nodes", paramLabel = "N", description = "Stop after this many nodes.")
  @Nullable Long nodes;

  @Option(
      names = "--movetime",
      paramLabel = "MS",
      description = "Stop after this many milliseconds.")
  @Nullable Long movetime;

  @Option(names = "--threads", paramLabel = "N", description = "How many threads work.")
  @Nullable Integer threads;

  @Option(names = "--hash", paramLabel = "MB", description = "The size of the hash table.")
  @Nullable Integer hash;

  /** Returns the limits that were given, or the command's usual ones if none was. */
  Limits limits(Limits usual) {
    Limits limits = depth == null && nodes == null && movetime == null ? usual : Limits.none();
    if (depth != null) {
      Usage.requirePositive(spec, "--depth", depth);
      limits = limits.withDepth(depth);
    }
    if (nodes != null) {
      Usage.requirePositive(spec, "--nodes", nodes);
      limits = limits.withNodes(nodes);
    }
    if (movetime != null) {
      Usage.requirePositive(spec, "--movetime", movetime);
      limits = limits.withTime(Duration.ofMillis(movetime));
    }
    return limits;
  }

  int threads(int usual) {
    int count = threads == null ? Math.min(usual, Engine.MAX_THREADS) : threads;
    Usage.requireRange(spec, "--threads", count, 1, Engine.MAX_THREADS);
    return count;
  }

  int hash(int usual) {
    int megabytes = hash == null ? Engine.fittingHash(usual, threads(1)) : hash;
    Usage.requirePositive(spec, "--hash", megabytes);
    return megabytes;
  }

  /** Returns an engine with the threads and the memory that were asked for. */
  Engine engine(int usualHash) {
    int count = threads(1);
    int megabytes = hash(usualHash);
    Engine engine = new Engine();
    engine.setThreads(count);
    engine.setHash(megabytes);
    return engine;
  }
}

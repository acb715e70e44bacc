package org.thrice.cli;

import static java.util.Objects.requireNonNullElse;

import java.time.Duration;
import org.jspecify.annotations.Nullable;
import org.thrice.Engine;
import org.thrice.Limits;
import org.thrice.analysis.Effort;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The flags that limit a search and give it threads and memory. */
final class SearchOptions {
  /** Beside the hash table: the solver's table, and the largest games that the reader allows. */
  private static final int MEGABYTES_PER_THREAD = 96;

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
    checkLimits();
    Limits limits = hasLimit() ? Limits.none() : usual;
    if (depth != null) {
      limits = limits.withDepth(depth);
    }
    if (nodes != null) {
      limits = limits.withNodes(nodes);
    }
    if (movetime != null) {
      limits = limits.withTime(Duration.ofMillis(movetime));
    }
    return limits;
  }

  /** Refuses a limit that makes no sense. */
  void checkLimits() {
    Usage.requirePositive(spec, "--depth", requireNonNullElse(depth, 1));
    Usage.requirePositive(spec, "--nodes", requireNonNullElse(nodes, 1L));
    Usage.requirePositive(spec, "--movetime", requireNonNullElse(movetime, 1L));
  }

  /** Returns the limits that were given with the hash size, or else the command's usual effort. */
  Effort effort(Effort usual) {
    checkLimits();
    int megabytes = hash(usual.hashMegabytes());
    return hasLimit()
        ? new Effort(
            requireNonNullElse(depth, 0),
            requireNonNullElse(nodes, 0L),
            requireNonNullElse(movetime, 0L),
            megabytes)
        : new Effort(usual.depth(), usual.nodes(), usual.millis(), megabytes);
  }

  /** Returns all cores, as far as the heap has room for a hash table for each. */
  static int usualThreads(int hashMegabytes) {
    Runtime runtime = Runtime.getRuntime();
    long affordable = (runtime.maxMemory() >> 20) / ((long) hashMegabytes + MEGABYTES_PER_THREAD);
    return (int) Math.max(1, Math.min(runtime.availableProcessors(), affordable));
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

  private boolean hasLimit() {
    return depth != null || nodes != null || movetime != null;
  }
}

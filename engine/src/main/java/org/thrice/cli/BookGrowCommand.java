package org.thrice.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import org.jspecify.annotations.Nullable;
import org.thrice.Limits;
import org.thrice.Position;
import org.thrice.Signal;
import org.thrice.Version;
import org.thrice.book.Provenance;
import org.thrice.book.grow.BookStore;
import org.thrice.book.grow.Budget;
import org.thrice.book.grow.Graph;
import org.thrice.book.grow.Grower;
import org.thrice.book.grow.OpponentModel;
import org.thrice.book.grow.Partition;
import org.thrice.book.grow.Target;
import org.thrice.cli.terminal.Interrupt;
import org.thrice.cli.terminal.Progress;
import org.thrice.report.Wording;
import org.thrice.report.text.BookText;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code thrice book grow}. */
@Command(
    name = "grow",
    description = {
      "Deepens a book from the start, or from a line, with a million nodes for each position.",
      "It uses all cores. However it is ended, the same command goes on from there."
    },
    footer = {
      "%nExamples:",
      "  thrice book grow --book mine.db --positions 500 \"1. e4 c5\"",
      "  thrice book grow --book mine.db --people my-games.pgn"
    })
final class BookGrowCommand extends Subcommand implements Callable<Integer> {
  private static final long USUAL_NODES = 1_000_000;
  private static final int USUAL_HASH_MEGABYTES = 16;
  private static final int POSITIONS_PER_PROOF_JOB = 50;
  private static final int PROOF_NODES_FACTOR = 4;
  private static final int PROOF_JOBS_PER_NOTE = 20;

  @Option(
      names = "--book",
      paramLabel = "F",
      required = true,
      description = "The book, an SQLite file. It is made if it is missing.")
  Path file;

  @Option(
      names = "--positions",
      paramLabel = "N",
      description = "Stop when the book has this many. By default it grows until Ctrl-C.")
  @Nullable Integer positions;

  @Option(
      names = "--proofs",
      paramLabel = "N",
      description = "Then try to prove this many decided positions. By default one in 50.")
  @Nullable Integer proofs;

  @Option(
      names = "--proof-nodes",
      paramLabel = "N",
      description = "The solver's nodes for each of them. By default four times --nodes.")
  @Nullable Long proofNodes;

  @Option(
      names = "--main-line",
      paramLabel = "N",
      description = "Then go on along the main line, until it has this many half-moves.")
  int mainLine;

  @Option(
      names = "--breadth",
      paramLabel = "CP",
      description = "An opponent's error of this size gets a half-move less. By default 10.")
  int breadth = 10;

  @Mixin BookPeople people;

  @Option(
      names = "--people-percent",
      paramLabel = "N",
      description = "How many new positions are chosen for popularity alone. By default 50.")
  int peoplePercent = 50;

  @Option(
      names = "--thorough",
      paramLabel = "N",
      description = "Count every legal move as popular in the N most popular positions.")
  int thorough;

  @Option(
      names = "--shard",
      paramLabel = "I/N",
      converter = Shard.Converter.class,
      description = "Grow only part I of N, for 'thrice book merge' to join.")
  Shard shard = new Shard(1, 1);

  @Mixin BookStart start;
  @Mixin SearchOptions search;

  @Override
  public Integer call() throws InterruptedException, ExecutionException {
    Usage.requireFileName(spec, "--book", file);
    Heap.leaveRoomToGrow();
    Target target = target();
    Budget budget = budget();
    try (BookStore store = BookStore.open(file);
        Interrupt interrupt = Interrupt.byAnyRequestToEnd()) {
      Graph graph = store.load();
      int before = graph.size();
      Provenance thisRun = new Provenance(List.of(Version.describe()), budget.nodes());
      BookNotes.noteMixture(streams(), List.of(graph.provenance(), thisRun));
      boolean hadWork = grow(store, graph, target, budget, interrupt.signal());
      boolean stopped = interrupt.signal().isStopped();
      if (stopped) {
        streams().note("stopped; the same command goes on, and a smaller --positions finishes");
      } else {
        explainEarlyEnd(graph.size(), hadWork, target);
      }
      streams().print(BookText.grown(file.toString(), graph.book(), before, target.start()));
      return stopped ? 1 : 0;
    } catch (IOException e) {
      throw new Failure("can't grow the book " + file, e);
    }
  }

  private boolean grow(BookStore store, Graph graph, Target target, Budget budget, Signal signal)
      throws IOException, InterruptedException, ExecutionException {
    long total = positions == null ? -1 : Math.max(positions, graph.size());
    try (Grower grower = new Grower(store, graph, target, budget);
        Progress progress = Progress.logged(streams(), "Book", "positions", graph.size(), total)) {
      return grower.grow(
          signal,
          progress::step,
          tried -> {
            if (tried % PROOF_JOBS_PER_NOTE == 0) {
              progress.note("the solver has tried " + tried + " decided positions");
            }
          });
    }
  }

  private void explainEarlyEnd(int size, boolean hadWork, Target target) {
    if (size < target.positions()) {
      String part = shard.count() > 1 ? " in this shard" : "";
      streams().note("nothing is left to analyse" + part + ": what is proved needs no more");
    } else if (!hadWork) {
      streams().note("the book has its size already; a larger --positions lets it grow");
    }
  }

  private Budget budget() {
    long nodes = Objects.requireNonNullElse(search.nodes, USUAL_NODES);
    Limits limits = search.limits(Limits.none().withNodes(USUAL_NODES));
    int proofJobs =
        Objects.requireNonNullElse(
            proofs, Objects.requireNonNullElse(positions, 0) / POSITIONS_PER_PROOF_JOB);
    long usualProofNodes =
        Math.min(nodes, Long.MAX_VALUE / PROOF_NODES_FACTOR) * PROOF_NODES_FACTOR;
    long solverNodes = Objects.requireNonNullElse(proofNodes, usualProofNodes);
    Usage.requireRange(spec, "--proofs", proofJobs, 0, Integer.MAX_VALUE);
    Usage.requirePositive(spec, "--proof-nodes", solverNodes);
    return new Budget(
        limits,
        nodes,
        proofJobs,
        solverNodes,
        search.threads(SearchOptions.usualThreads(search.hash(USUAL_HASH_MEGABYTES))),
        search.hash(USUAL_HASH_MEGABYTES));
  }

  private Target target() {
    int size = Objects.requireNonNullElse(positions, Integer.MAX_VALUE);
    Usage.requirePositive(spec, "--positions", size);
    Usage.requirePositive(spec, "--breadth", breadth);
    Usage.requireRange(spec, "--people-percent", peoplePercent, 0, 100);
    Usage.requireRange(spec, "--thorough", thorough, 0, Integer.MAX_VALUE);
    Usage.requireRange(spec, "--main-line", mainLine, 0, Limits.MAX_DEPTH);
    Position root = start.position();
    if (root.outcome().isPresent()) {
      throw new Failure("the game is over there: " + Wording.state(root));
    }
    OpponentModel opponents =
        new OpponentModel(people.read(), root, people.plies, peoplePercent, thorough);
    return new Target(
        root, size, mainLine, breadth, opponents, new Partition(shard.count(), shard::contains));
  }
}

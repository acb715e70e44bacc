package org.thrice.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import org.jspecify.annotations.Nullable;
import org.thrice.Limits;
import org.thrice.Position;
import org.thrice.Signal;
import org.thrice.book.grow.Aim;
import org.thrice.book.grow.Audience;
import org.thrice.book.grow.BookStore;
import org.thrice.book.grow.Effort;
import org.thrice.book.grow.Grower;
import org.thrice.book.grow.Share;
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
      names = "--main-line",
      paramLabel = "N",
      description = "Then go on along the main line, until it has this many half-moves.")
  int mainLine;

  @Option(
      names = "--breadth",
      paramLabel = "CP",
      description = "A move this much worse than the best gets a half-move less. By default 10.")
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
    Effort effort = effort();
    Aim aim = aim();
    try (BookStore store = BookStore.open(file);
        Interrupt interrupt = Interrupt.byAnyRequestToEnd()) {
      int before = store.size();
      grow(store, aim, effort, interrupt.signal());
      if (!interrupt.signal().isStopped()) {
        explainEarlyEnd(store.size(), before, aim);
      }
      streams().print(BookText.grown(file.toString(), store.book(), before, aim.start()));
      return 0;
    } catch (IOException e) {
      throw new Failure("can't grow the book " + file, e);
    }
  }

  private void grow(BookStore store, Aim aim, Effort effort, Signal signal)
      throws IOException, InterruptedException, ExecutionException {
    long total = positions == null ? -1 : Math.max(positions, store.size());
    try (Grower grower = new Grower(store, aim, effort);
        Progress progress = Progress.logged(streams(), "Book", "positions", store.size(), total)) {
      grower.grow(signal, progress::step);
    }
  }

  private void explainEarlyEnd(int size, int before, Aim aim) {
    if (size < aim.positions()) {
      String part = shard.count() > 1 ? " in this shard" : "";
      streams().note("nothing is left to analyse" + part + ": what is proved needs no more");
    } else if (size == before) {
      streams().note("the book has its size already; a larger --positions lets it grow");
    }
  }

  private Effort effort() {
    long nodes = Objects.requireNonNullElse(search.nodes, USUAL_NODES);
    return new Effort(
        search.limits(Limits.none().withNodes(USUAL_NODES)),
        nodes,
        search.threads(Runtime.getRuntime().availableProcessors()),
        search.hash(USUAL_HASH_MEGABYTES));
  }

  private Aim aim() {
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
    Audience audience = new Audience(people.read(), people.plies, peoplePercent, thorough);
    return new Aim(
        root, size, mainLine, breadth, audience, new Share(shard.number(), shard.count()));
  }
}

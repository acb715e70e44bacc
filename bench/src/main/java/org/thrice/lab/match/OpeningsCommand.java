package org.thrice.lab.match;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.SortedMap;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.thrice.board.Board;
import org.thrice.cli.terminal.Progress;
import org.thrice.eval.Evaluation;
import org.thrice.eval.Tapered;
import org.thrice.eval.WinModel;
import org.thrice.io.WholeFile;
import org.thrice.lab.job.Jobs;
import org.thrice.lab.job.Positive;
import org.thrice.lab.job.Workers;
import org.thrice.notation.Fen;
import org.thrice.search.Parameters;
import org.thrice.search.Request;
import org.thrice.search.Scores;
import org.thrice.search.ThreadPool;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** {@code lab openings}. A pair of games from a won opening is level whoever plays. */
@Command(name = "openings", description = "Keeps the balanced openings of a book.")
public final class OpeningsCommand implements Callable<Integer> {
  private static final int TABLE_MEGABYTES = 16;

  @Spec CommandSpec spec;
  @Mixin BookOptions game;

  @CommandLine.Parameters(
      arity = "0..1",
      paramLabel = "BOOK",
      description = "A FEN or EPD on each line. With --chess960 and no book, all 960 starts.")
  @Nullable Path book;

  @Option(names = "--out", required = true, description = "The balanced ones, a FEN on each line.")
  Path out;

  @Option(names = "--nodes", converter = Positive.class, description = "For each opening.")
  int nodes = 1_000_000;

  @Option(
      names = "--margin",
      converter = Positive.class,
      description = "The largest score, in centipawns.")
  int margin = 150;

  @Option(
      names = "--count",
      converter = Positive.class,
      description = "Stop once so many are found.")
  @Nullable Integer count;

  @Option(names = "--seed", description = "For the order of the openings.")
  long seed = 1;

  @Option(names = "--threads", converter = Positive.class, description = "Openings at a time.")
  int threads = Workers.cores();

  @Override
  public Integer call() throws IOException, InterruptedException {
    if (book != null && WholeFile.collide(book, out)) {
      throw new IOException("--out " + out + " would replace the book; choose another name");
    }
    Openings openings = openings();
    try (WholeFile file = WholeFile.open(out)) {
      int wanted = count == null ? openings.size() : count;
      List<String> kept = findBalanced(openings, wanted).stream().limit(wanted).toList();
      file.append(kept.stream().map(fen -> fen + "\n").collect(Collectors.joining()));
      file.sync();
      file.publish();
      spec.commandLine().getOut().println(out + ": " + kept.size() + " balanced openings");
    }
    return 0;
  }

  private Openings openings() throws IOException {
    if (book != null) {
      return Openings.read(book, game, seed);
    }
    if (!game.chess960) {
      throw new ParameterException(spec.commandLine(), "give a BOOK, or --chess960 for its starts");
    }
    return Openings.chess960(game.rules(), seed);
  }

  /** They are judged in order and each afresh, so the first ones don't depend on the threads. */
  private Collection<String> findBalanced(Openings openings, int wanted)
      throws IOException, InterruptedException {
    SortedMap<Integer, String> found = new ConcurrentSkipListMap<>();
    Iterable<Integer> queue = Workers.queue(openings.size());
    try (Workers workers = new Workers(threads);
        Progress progress = Jobs.progress(spec, "openings", 0, openings.size())) {
      workers.run(
          worker -> {
            ThreadPool engine =
                new ThreadPool(
                    Evaluation.standard(game.rules()), Parameters.standard(), TABLE_MEGABYTES);
            for (int i : queue) {
              if (isBalanced(engine, openings.get(i))) {
                found.put(i, Fen.format(openings.get(i)));
              }
              progress.step(found.size() + " balanced");
              if (found.size() >= wanted) {
                return;
              }
            }
          });
    }
    return found.values();
  }

  private boolean isBalanced(ThreadPool engine, Board board) {
    engine.clear();
    int score = engine.search(board, Request.toNodes(nodes, nodes)).best().score();
    return !Scores.isDecisive(score)
        && Math.abs(WinModel.BUILT_IN.centipawns(score, Tapered.phase(board))) <= margin;
  }
}

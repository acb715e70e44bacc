package org.thrice.lab;

import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.thrice.lab.job.Journal;
import org.thrice.lab.match.MatchFile;
import org.thrice.lab.selfplay.Game;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code lab merge}. */
@Command(
    name = "merge",
    description = "Joins the shards of a match, or self-play files. No game is counted twice.")
final class MergeCommand implements Callable<Integer> {
  @Spec CommandSpec spec;

  @Parameters(arity = "1..*", paramLabel = "FILE", description = "All of one kind.")
  List<Path> files;

  @Option(names = "--out", required = true, description = "The file to add the games to.")
  Path out;

  @Override
  public Integer call() throws IOException {
    if (Journal.isOf(files.get(0), MatchFile.FORMAT)) {
      MatchFile.merge(files, out, spec.commandLine().getOut());
    } else {
      mergeSelfPlay();
    }
    return 0;
  }

  private void mergeSelfPlay() throws IOException {
    LongSet seen = new LongOpenHashSet();
    try (Journal merged =
        Journal.resume(out, Game.FORMAT, record -> seen.add(Game.decode(record).identity()))) {
      for (Path file : files) {
        Journal.read(file, Game.FORMAT, record -> addIfNew(Game.decode(record), seen, merged));
      }
    }
    spec.commandLine().getOut().println(out + ": " + seen.size() + " games");
  }

  private static void addIfNew(Game game, LongSet seen, Journal merged) {
    try {
      if (seen.add(game.identity())) {
        merged.append(game.encode());
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}

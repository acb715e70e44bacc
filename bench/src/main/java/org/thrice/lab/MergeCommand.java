package org.thrice.lab;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.thrice.cli.DialectOption;
import org.thrice.lab.job.Journal;
import org.thrice.lab.match.MatchFile;
import org.thrice.lab.selfplay.SelfPlayFile;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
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

  @Mixin DialectOption pgn;

  @Parameters(arity = "1..*", paramLabel = "FILE", description = "All of one kind.")
  List<Path> files;

  @Option(names = "--out", required = true, description = "The file to add the games to.")
  Path out;

  @Override
  public Integer call() throws IOException {
    if (Journal.isOf(files.get(0), MatchFile.FORMAT)) {
      MatchFile.merge(files, out, spec.commandLine().getOut(), pgn.dialect());
    } else {
      spec.commandLine().getOut().println(out + ": " + SelfPlayFile.merge(files, out) + " games");
    }
    return 0;
  }
}

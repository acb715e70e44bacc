package org.thrice.lab.tune;

import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.thrice.io.WholeFile;
import org.thrice.lab.learn.Blend;
import org.thrice.lab.learn.TrainingGames;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** {@code lab tune policy}. */
@Command(name = "policy", description = "Fits the order of quiet moves to self-play games.")
final class PolicyCommand implements Callable<Integer> {
  /** In a decided game, the search's choice among the moves means little. */
  private static final int MAX_SCORE = 1500;

  @Spec CommandSpec spec;
  @Mixin TrainingGames games;

  @Option(names = "--out", required = true, description = "The weights.")
  Path out;

  @Override
  public Integer call() throws IOException {
    TrainingGames.requireNoGamesAt(out);
    PolicyModel model = new PolicyModel();
    games.read(
        new Blend(),
        (board, label) -> {
          if (Math.abs(label.score()) <= MAX_SCORE) {
            model.add(board, label.move(), label.heldOut());
          }
        });
    WholeFile.write(out, model.export());
    spec.commandLine().getOut().println(out + ": " + model.describeFit());
    return 0;
  }
}

package org.thrice.lab.train;

import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.thrice.eval.nnue.Network;
import org.thrice.eval.nnue.NetworkFile;
import org.thrice.lab.job.Evaluations;
import org.thrice.lab.job.WholeFile;
import org.thrice.lab.learn.Blend;
import org.thrice.lab.learn.Descent;
import org.thrice.lab.learn.Lessons;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** {@code lab train}. */
@Command(
    name = "train",
    description = "Trains a network on self-play games. Run it again to resume.")
public final class TrainCommand implements Callable<Integer> {
  /** Large, so that a rare input does not learn the few games that it was seen in by heart. */
  private static final float EPSILON = 0.1f;

  @Spec CommandSpec spec;
  @Mixin Lessons lessons;
  @Mixin Blend blend;
  @Mixin Descent descent;

  @Option(names = "--width", description = "Hidden units for each side, a multiple of 32.")
  int width = 128;

  @Option(
      names = "--start",
      paramLabel = "NETWORK",
      description = "A network, no wider than --width, to go on from and to decay towards.")
  @Nullable Path start;

  @Option(names = "--rate", description = "The first learning rate.")
  double rate = 0.002;

  @Option(names = "--decay", description = "AdamW's weight decay.")
  double decay = 0.1;

  @Override
  public Integer call() throws IOException, InterruptedException {
    if (!Network.isValidWidth(width)) {
      throw new ParameterException(
          spec.commandLine(), "--width must be a multiple of 32 up to " + Network.MAX_WIDTH);
    }
    Network parent = start == null ? null : Evaluations.network(start);
    if (parent != null && parent.width() > width) {
      throw new ParameterException(
          spec.commandLine(), "--width must be at least " + parent.width() + ", that of " + start);
    }
    NetworkFit fit = new NetworkFit(width, parent, descent.threads(), descent.seed());
    lessons.read(blend, fit::add);
    String run =
        "width "
            + width
            + (parent == null ? "" : " from " + parent.hash())
            + ", "
            + lessons.describe(blend);
    descent.minimise(
        fit, new Descent.Recipe(run, rate, decay, EPSILON), spec.commandLine().getErr());
    byte[] network = fit.export();
    WholeFile.write(descent.out(), network);
    spec.commandLine()
        .getOut()
        .println(descent.out() + ": network " + NetworkFile.decode(network).hash());
    return 0;
  }
}

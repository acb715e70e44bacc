package org.thrice.lab.train;

import java.io.IOException;
import java.util.concurrent.Callable;
import org.thrice.eval.Network;
import org.thrice.eval.NetworkFile;
import org.thrice.lab.job.WholeFile;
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
  @Spec CommandSpec spec;
  @Mixin Lessons lessons;
  @Mixin Descent descent;

  @Option(names = "--width", description = "Hidden units for each side, a multiple of 32.")
  int width = 128;

  @Option(names = "--rate", description = "The first learning rate.")
  double rate = 0.002;

  @Option(names = "--decay", description = "AdamW's weight decay.")
  double decay = 0.2;

  @Override
  public Integer call() throws IOException, InterruptedException {
    if (!Network.isValidWidth(width)) {
      throw new ParameterException(
          spec.commandLine(), "--width must be a multiple of 32 up to " + Network.MAX_WIDTH);
    }
    NetworkFit fit = new NetworkFit(width, descent.threads(), descent.seed());
    lessons.read(fit::add);
    String run = "width " + width + ", " + lessons.describe();
    descent.minimise(fit, new Descent.Recipe(run, rate, decay), spec.commandLine().getErr());
    byte[] network = fit.export();
    WholeFile.write(descent.out(), network);
    spec.commandLine()
        .getOut()
        .println(descent.out() + ": network " + NetworkFile.decode(network).hash());
    return 0;
  }
}

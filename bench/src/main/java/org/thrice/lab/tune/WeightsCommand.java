package org.thrice.lab.tune;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.concurrent.Callable;
import org.thrice.eval.handcrafted.Weights;
import org.thrice.lab.job.WholeFile;
import org.thrice.lab.learn.Blend;
import org.thrice.lab.learn.Descent;
import org.thrice.lab.learn.Lessons;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** {@code lab tune weights}. */
@Command(
    name = "weights",
    description =
        "Fits the handcrafted weights to self-play games, starting from the built-in ones.")
final class WeightsCommand implements Callable<Integer> {
  private static final float EPSILON = 1e-5f;

  @Spec CommandSpec spec;
  @Mixin Lessons lessons;
  @Mixin Blend blend;
  @Mixin Descent descent;

  @Option(names = "--rate", description = "The first learning rate, in evaluation units.")
  double rate = 2;

  @Option(names = "--decay", description = "How hard weights are pulled back to their start.")
  double decay = 0.0005;

  @Override
  public Integer call() throws IOException, InterruptedException {
    HandcraftedFit fit = new HandcraftedFit(Weights.builtIn(), descent.threads());
    lessons.read(blend, fit::add);
    String run = "handcrafted weights, " + lessons.describe(blend);
    descent.minimise(
        fit, new Descent.Recipe(run, rate, decay, EPSILON), spec.commandLine().getErr());
    WholeFile.write(descent.out(), fit.result().format().getBytes(StandardCharsets.UTF_8));
    spec.commandLine().getOut().println(descent.out() + ": tuned weights");
    return 0;
  }
}

package org.thrice.lab.tune;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.concurrent.Callable;
import org.thrice.eval.handcrafted.Weights;
import org.thrice.io.WholeFile;
import org.thrice.lab.learn.Trainer;
import org.thrice.lab.learn.TrainingOptions;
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
  @Mixin TrainingOptions options;

  @Option(names = "--rate", description = "The first learning rate, in evaluation units.")
  double rate = 2;

  @Option(names = "--decay", description = "How hard weights are pulled back to their start.")
  double decay = 0.0005;

  @Override
  public Integer call() throws IOException, InterruptedException {
    HandcraftedModel model = new HandcraftedModel(Weights.builtIn());
    Trainer.Recipe recipe = new Trainer.Recipe("handcrafted weights", rate, decay, EPSILON);
    new Trainer(model, recipe, options, spec.commandLine().getErr()).train();
    WholeFile.write(options.out(), model.result().format().getBytes(StandardCharsets.UTF_8));
    spec.commandLine().getOut().println(options.out() + ": tuned weights");
    return 0;
  }
}

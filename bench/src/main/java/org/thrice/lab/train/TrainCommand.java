package org.thrice.lab.train;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.thrice.eval.nnue.Aspect;
import org.thrice.eval.nnue.Network;
import org.thrice.eval.nnue.NetworkFile;
import org.thrice.eval.nnue.Shape;
import org.thrice.io.WholeFile;
import org.thrice.lab.job.Evaluations;
import org.thrice.lab.learn.Checkpoint;
import org.thrice.lab.learn.Trainer;
import org.thrice.lab.learn.TrainingOptions;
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
  private static final float EPSILON = 0.03f;

  private static final String USUAL_BUCKETS = "aaabccccdddddddddddddddddddddddd";

  @Spec CommandSpec spec;
  @Mixin TrainingOptions options;

  @Option(names = "--width", description = "Hidden units for each side, a multiple of 32.")
  int width = 128;

  @Option(
      names = "--aspect-width",
      description =
          "How many of them the aspects feed. By default as in --start, or all up to 128.")
  @Nullable Integer aspectWidth;

  @Option(
      names = "--king-buckets",
      paramLabel = "LETTERS",
      description =
          "The bucket of a king on a1, b1, c1, d1, a2 and so on to d8. By default as in --start, or "
              + USUAL_BUCKETS
              + ".")
  @Nullable String kingBuckets;

  @Option(names = "--aspects", split = ",", description = "The aspects to have as inputs.")
  List<Aspect> aspects = List.of(Aspect.values());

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
    Network parent = start == null ? null : Evaluations.network(start);
    Checkpoint.Run run = Checkpoint.runFor(options.checkpoint(), shape(parent));
    NetworkModel model = new NetworkModel(run, parent, options.seed());
    String description = run.name() + (parent == null ? "" : " from " + parent.hash());
    Trainer.Recipe recipe = new Trainer.Recipe(description, rate, decay, EPSILON);
    new Trainer(model, recipe, options, spec.commandLine().getErr()).train();
    byte[] network = model.export();
    WholeFile.write(options.out(), network);
    spec.commandLine()
        .getOut()
        .println(options.out() + ": network " + NetworkFile.decode(network).hash());
    return 0;
  }

  private Shape shape(@Nullable Network parent) {
    if (parent != null && parent.shape().width() > width) {
      throw usage("--width must be at least " + parent.shape().width() + ", that of " + start);
    }
    int usual = parent == null ? Math.min(width, 128) : parent.shape().aspectWidth();
    String usualBuckets = parent == null ? USUAL_BUCKETS : parent.shape().kingBuckets();
    try {
      return new Shape(
          width,
          Objects.requireNonNullElse(aspectWidth, usual),
          Objects.requireNonNullElse(kingBuckets, usualBuckets),
          aspects);
    } catch (IllegalArgumentException e) {
      throw usage(String.valueOf(e.getMessage()));
    }
  }

  private ParameterException usage(String message) {
    return new ParameterException(spec.commandLine(), message);
  }
}

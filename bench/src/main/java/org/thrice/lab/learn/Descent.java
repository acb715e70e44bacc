package org.thrice.lab.learn;

import it.unimi.dsi.fastutil.ints.IntArrays;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.IntStream;
import org.thrice.board.Zobrist;
import org.thrice.lab.job.Positive;
import org.thrice.lab.job.Workers;
import picocli.CommandLine.Option;

/** Minibatch gradient descent with a cosine schedule, resumable by the epoch; and its flags. */
public final class Descent {
  private static final int BATCH = 4096;
  private static final double FINAL_RATE_SHARE = 0.01;

  @Option(
      names = "--out",
      required = true,
      description = "The result. OUT.checkpoint and the loss curve OUT.png are kept beside it.")
  Path out;

  @Option(names = "--epochs", converter = Positive.class, description = "Passes over the data.")
  int epochs = 12;

  @Option(names = "--seed", description = "For the first weights and the shuffle.")
  long seed = 1;

  @Option(names = "--threads", converter = Positive.class, description = "Threads.")
  int threads = Workers.cores();

  /**
   * What differs from model to model.
   *
   * @param run describes the model and its data
   * @param epsilon Adam's: a weight whose gradient over a batch is usually smaller learns slower
   */
  public record Recipe(String run, double rate, double decay, float epsilon) {}

  private interface SampleLoss {
    float of(int worker, int index);
  }

  public Path out() {
    return out;
  }

  public long seed() {
    return seed;
  }

  public int threads() {
    return threads;
  }

  /** Leaves the objective with its final parameters. */
  public void minimise(Objective objective, Recipe recipe, PrintWriter log)
      throws IOException, InterruptedException {
    if (objective.trainingSize() == 0 || objective.validationSize() == 0) {
      throw new IllegalArgumentException("there are too few games to learn from and validate on");
    }
    AdamW optimiser = new AdamW(objective.parameters(), (float) recipe.decay(), recipe.epsilon());
    String run =
        String.format(
            Locale.ROOT,
            "%s, rate %s, decay %s, %d epochs, seed %d",
            recipe.run(),
            recipe.rate(),
            recipe.decay(),
            epochs,
            seed);
    Checkpoint checkpoint = new Checkpoint(Path.of(out + ".checkpoint"), run, objective, optimiser);
    List<Losses> losses = checkpoint.restore();
    objective.refresh();
    log.printf(
        Locale.ROOT,
        "%d positions to learn from, %d held out%n",
        objective.trainingSize(),
        objective.validationSize());
    try (Workers workers = new Workers(threads)) {
      while (losses.size() < epochs) {
        long start = System.nanoTime();
        double training = train(objective, optimiser, workers, losses.size(), recipe.rate());
        int heldOut = objective.validationSize();
        double validation = sum(workers, 0, heldOut, objective::validate) / heldOut;
        losses.add(new Losses(training, validation));
        checkpoint.save(losses);
        log.printf(
            Locale.ROOT,
            "epoch %d/%d: training loss %.6f, validation loss %.6f, %.0f positions/s%n",
            losses.size(),
            epochs,
            training,
            validation,
            objective.trainingSize() * 1e9 / (System.nanoTime() - start));
      }
    }
    draw(losses, log);
  }

  private double train(
      Objective objective, AdamW optimiser, Workers workers, int epoch, double rate)
      throws InterruptedException {
    int size = objective.trainingSize();
    int[] order =
        IntArrays.shuffle(
            IntStream.range(0, size).toArray(), new Random(Zobrist.mix(seed) + epoch));
    int batches = (size + BATCH - 1) / BATCH;
    double loss = 0;
    for (int batch = 0; batch < batches; batch++) {
      int from = batch * BATCH;
      int to = Math.min(size, from + BATCH);
      loss += sum(workers, from, to, (worker, i) -> objective.learn(worker, order[i]));
      long step = (long) epoch * batches + batch;
      double cosine = (1 + Math.cos(Math.PI * step / epochs / batches)) / 2;
      double share = FINAL_RATE_SHARE + (1 - FINAL_RATE_SHARE) * cosine;
      optimiser.step(objective.takeGradient(), rate * share, step + 1);
      objective.refresh();
    }
    return loss / size;
  }

  /** Each worker takes a fixed slice, so that a run can be repeated to the bit. */
  private static double sum(Workers workers, int from, int to, SampleLoss loss)
      throws InterruptedException {
    double[] sums = new double[workers.count()];
    workers.run(
        worker -> {
          int start = from + (int) ((long) (to - from) * worker / sums.length);
          int end = from + (int) ((long) (to - from) * (worker + 1) / sums.length);
          double sum = 0;
          for (int i = start; i < end; i++) {
            sum += loss.of(worker, i);
          }
          sums[worker] = sum;
        });
    return Arrays.stream(sums).sum();
  }

  /** A server without fonts can't draw, which must not cost it the result. */
  private void draw(List<Losses> losses, PrintWriter log) throws IOException {
    try {
      LossCurve.draw(Path.of(out + ".png"), losses);
    } catch (RuntimeException | LinkageError | InternalError e) {
      log.println("the loss curve can't be drawn here: " + e);
    }
  }
}

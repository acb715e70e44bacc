package org.thrice.lab.learn;

import it.unimi.dsi.fastutil.chars.CharArrayList;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import org.thrice.board.Zobrist;
import org.thrice.lab.job.Workers;

/** Fits a model to self-play games, with a cosine schedule. It can be resumed by the epoch. */
public final class Trainer {
  private static final double FINAL_RATE_SHARE = 0.01;

  /**
   * What differs from model to model.
   *
   * @param model describes it, so that a checkpoint can tell its own run
   * @param epsilon Adam's: a weight whose gradient over a batch is usually smaller learns slower
   */
  public record Recipe(String model, double rate, double decay, float epsilon) {}

  private final Model model;
  private final Recipe recipe;
  private final TrainingOptions options;
  private final PrintWriter log;
  private final AdamW optimiser;
  private final Chunk chunk = new Chunk();

  public Trainer(Model model, Recipe recipe, TrainingOptions options, PrintWriter log) {
    this.model = model;
    this.recipe = recipe;
    this.options = options;
    this.log = log;
    optimiser = new AdamW(model.weights().parameters(), (float) recipe.decay(), recipe.epsilon());
  }

  /** Leaves the model with its final weights. */
  public void train() throws IOException, InterruptedException {
    long capacity = options.games.mostPositions();
    try (Dataset training = dataset("training", capacity);
        Dataset validation = dataset("validation", capacity / TrainingGames.VALIDATION_STRIDE);
        Workers workers = new Workers(options.threads)) {
      fill(training, validation);
      LossCurve.draw(
          Path.of(options.out + ".png"),
          runEpochs(new Minibatch(model, optimiser, workers), training, validation),
          log);
    }
  }

  private Dataset dataset(String name, long capacity) throws IOException {
    return new Dataset(Path.of(options.out + "." + name), capacity, options.seed);
  }

  private void fill(Dataset training, Dataset validation) throws IOException {
    CharArrayList sample = new CharArrayList();
    options.games.read(
        options.blend,
        (board, label) -> {
          sample.clear();
          model.encode(board, sample);
          (label.heldOut() ? validation : training).add(sample, label.target());
        });
    if (training.size() == 0 || validation.size() == 0) {
      throw new IllegalArgumentException("there are too few games to learn from and validate on");
    }
    log.println(training.size() + " positions to learn from, " + validation.size() + " held out");
  }

  private List<Losses> runEpochs(Minibatch minibatch, Dataset training, Dataset validation)
      throws IOException, InterruptedException {
    Checkpoint checkpoint =
        new Checkpoint(
            options.checkpoint(), describe(), options.batch, optimiser.state(model.padding()));
    List<Losses> losses = checkpoint.restore();
    model.weights().refresh();
    while (losses.size() < options.epochs) {
      long start = System.nanoTime();
      Losses epoch =
          new Losses(learn(minibatch, training, losses.size()), validate(minibatch, validation));
      losses.add(epoch);
      checkpoint.save(losses);
      log.printf(
          Locale.ROOT,
          "epoch %d/%d: training loss %.6f, validation loss %.6f, %.0f positions/s%n",
          losses.size(),
          options.epochs,
          epoch.training(),
          epoch.validation(),
          training.size() * 1e9 / (System.nanoTime() - start));
    }
    return losses;
  }

  /** Runs an epoch, and returns its mean loss. */
  private double learn(Minibatch minibatch, Dataset training, int epoch)
      throws IOException, InterruptedException {
    Random random = new Random(Zobrist.mix(options.seed) + epoch);
    List<Path> files = training.chunks();
    Collections.shuffle(files, random);
    long seen = epoch * training.size();
    double loss = 0;
    for (Path file : files) {
      chunk.load(file);
      chunk.shuffle(random);
      int batches = (chunk.size() + options.batch - 1) / options.batch;
      for (long batch = 0; batch < batches; batch++) {
        int from = (int) (batch * chunk.size() / batches);
        int to = (int) ((batch + 1) * chunk.size() / batches);
        double progress = (double) seen / training.size() / options.epochs;
        optimiser.beginStep(seen / options.batch + 1, rateAt(progress));
        loss += minibatch.learn(chunk, from, to);
        seen += to - from;
      }
    }
    return loss / training.size();
  }

  private double rateAt(double progress) {
    double cosine = (1 + Math.cos(Math.PI * progress)) / 2;
    return recipe.rate() * (FINAL_RATE_SHARE + (1 - FINAL_RATE_SHARE) * cosine);
  }

  private double validate(Minibatch minibatch, Dataset validation)
      throws IOException, InterruptedException {
    model.weights().refresh();
    double loss = 0;
    for (Path file : validation.chunks()) {
      chunk.load(file);
      loss += minibatch.validate(chunk);
    }
    return loss / validation.size();
  }

  private String describe() {
    return String.format(
        Locale.ROOT,
        "%s, %s, rate %s, decay %s, %d epochs, seed %d",
        recipe.model(),
        options.games.describe(options.blend),
        recipe.rate(),
        recipe.decay(),
        options.epochs,
        options.seed);
  }
}

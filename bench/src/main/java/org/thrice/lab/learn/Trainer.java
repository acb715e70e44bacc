package org.thrice.lab.learn;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.thrice.board.Zobrist;
import org.thrice.lab.job.Workers;

/** Fits a model to self-play games, with a cosine schedule. It can be resumed by the epoch. */
public final class Trainer {
  private static final double FINAL_RATE_SHARE = 0.01;
  private static final int WARM_UP_STEPS = 20;
  private static final double MOST_WARM_UP = 0.1;
  private static final int GAMES_AT_A_TIME = 256;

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
  private final Chunk[] chunks = {new Chunk(), new Chunk()};

  public Trainer(Model model, Recipe recipe, TrainingOptions options, PrintWriter log) {
    this.model = model;
    this.recipe = recipe;
    this.options = options;
    this.log = log;
  }

  /** Leaves the model with its final weights. */
  public void train() throws IOException, InterruptedException {
    TrainingGames.requireNoGamesAt(options.out);
    long capacity = options.games.mostPositions();
    try (Dataset training = dataset("training", capacity);
        Dataset validation = dataset("validation", capacity / TrainingGames.VALIDATION_STRIDE);
        Workers workers = new Workers(options.threads)) {
      fill(training, validation, workers);
      chunks[0].load(validation.chunks().get(0));
      chunks[0].batches(Integer.MAX_VALUE).forEach(model::calibrate);
      GradientDescent descent =
          new GradientDescent(model, (float) recipe.decay(), recipe.epsilon(), workers);
      LossCurve.draw(Path.of(options.out + ".png"), runEpochs(descent, training, validation), log);
    }
  }

  private Dataset dataset(String name, long capacity) throws IOException {
    return new Dataset(Path.of(options.out + "." + name), capacity, options.seed);
  }

  private void fill(Dataset training, Dataset validation, Workers workers) throws IOException {
    options.blend.check();
    List<RunWriter> writers =
        Stream.generate(() -> new RunWriter(model)).limit(workers.count()).toList();
    options.games.readInLots(
        GAMES_AT_A_TIME,
        games -> {
          workers.runUninterrupted(
              worker -> {
                int from = workers.shareStart(games.size(), worker);
                int to = workers.shareStart(games.size(), worker + 1);
                games
                    .subList(from, to)
                    .forEach(game -> writers.get(worker).add(game, options.blend));
              });
          writers.forEach(writer -> writer.drainTo(training, validation));
        });
    if (training.size() == 0 || validation.size() == 0) {
      throw new IllegalArgumentException("there are too few games to learn from and validate on");
    }
    log.println(training.size() + " positions to learn from, " + validation.size() + " held out");
  }

  private List<Losses> runEpochs(GradientDescent descent, Dataset training, Dataset validation)
      throws IOException, InterruptedException {
    Checkpoint checkpoint =
        new Checkpoint(options.checkpoint(), describe(), options.batch, descent.state());
    List<Losses> losses = checkpoint.restore();
    while (losses.size() < options.epochs) {
      long start = System.nanoTime();
      Losses epoch =
          new Losses(learn(descent, training, losses.size()), validate(descent, validation));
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
    model.refresh();
    return losses;
  }

  /** Runs an epoch, and returns its mean loss. */
  private double learn(GradientDescent descent, Dataset training, int epoch)
      throws InterruptedException {
    Random random = new Random(Zobrist.mix(options.seed) + epoch);
    List<Path> files = training.chunks();
    Collections.shuffle(files, random);
    long seen = epoch * training.size();
    double loss = 0;
    CompletableFuture<List<Batch>> next = loadAhead(files, 0, random);
    for (int i = 0; i < files.size(); i++) {
      List<Batch> batches = next.join();
      next = i + 1 < files.size() ? loadAhead(files, i + 1, random) : next;
      for (Batch batch : batches) {
        double progress = (double) seen / training.size() / options.epochs;
        long step = seen / options.batch + 1;
        loss += descent.learn(batch, step, rateAt(progress) * warmUp(step, progress));
        seen += batch.size();
      }
    }
    return loss / training.size();
  }

  /** Reads and shuffles a chunk while the one before it is learnt from. */
  private CompletableFuture<List<Batch>> loadAhead(List<Path> files, int index, Random random) {
    return CompletableFuture.supplyAsync(
        () -> {
          Chunk chunk = chunks[index % 2];
          chunk.load(files.get(index));
          chunk.shuffle(random);
          return chunk.batches(options.batch);
        });
  }

  private double rateAt(double progress) {
    double cosine = (1 + Math.cos(Math.PI * progress)) / 2;
    return recipe.rate() * (FINAL_RATE_SHARE + (1 - FINAL_RATE_SHARE) * cosine);
  }

  /** Adam's first steps are as large for noise as for signal, and would wreck a good start. */
  private static double warmUp(long step, double progress) {
    return Math.min(1, Math.max((double) step / WARM_UP_STEPS, progress / MOST_WARM_UP));
  }

  private double validate(GradientDescent descent, Dataset validation) throws InterruptedException {
    double loss = 0;
    for (Path file : validation.chunks()) {
      chunks[0].load(file);
      for (Batch batch : chunks[0].batches(options.batch)) {
        loss += descent.validate(batch);
      }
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

package org.thrice.lab.learn;

import it.unimi.dsi.fastutil.floats.FloatArrays;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.thrice.lab.job.Workers;

/**
 * Steps of minibatch gradient descent. The threads share out the model's parts, not the samples. A
 * part's weights then fit a core's own cache, and the result doesn't depend on the threads.
 */
final class GradientDescent {
  private final Model model;
  private final List<? extends Model.Part> parts;
  private final List<AdamW> optimisers;
  private final Workers workers;
  private final boolean[] used;
  private final float[][] logOdds;
  private float[] slopes = {};

  GradientDescent(Model model, float decay, float epsilon, Workers workers) {
    this.model = model;
    this.workers = workers;
    parts = model.parts();
    optimisers = parts.stream().map(part -> new AdamW(part.weights(), decay, epsilon)).toList();
    used = new boolean[parts.get(0).weights().rows().count()];
    logOdds = new float[parts.size()][0];
  }

  /** Lends all that a checkpoint has to keep, in its order. */
  List<FloatBuffer> state() {
    List<FloatBuffer> state = new ArrayList<>();
    for (int table = 0; table < optimisers.get(0).state().size(); table++) {
      for (Model.Span span : model.saved()) {
        state.add(optimisers.get(span.part()).state().get(table).buffer(span.row(), span.length()));
      }
    }
    return state;
  }

  /** Takes a step, and returns the sum of the samples' losses before it. */
  double learn(Batch batch, long step, double rate) throws InterruptedException {
    int[] rows = usedRows(batch);
    double loss = forward(batch, rows);
    forEachPart(
        part -> {
          parts.get(part).backward(batch, slopes, optimisers.get(part).gradient());
          optimisers.get(part).step(rows, step, rate);
        });
    return loss;
  }

  /** Returns the sum of the samples' losses. */
  double validate(Batch batch) throws InterruptedException {
    return forward(batch, usedRows(batch));
  }

  private int[] usedRows(Batch batch) throws InterruptedException {
    Arrays.fill(used, false);
    workers.run(
        worker -> {
          int end = workers.shareStart(batch.size(), worker + 1);
          for (int i = workers.shareStart(batch.size(), worker); i < end; i++) {
            model.markRows(batch.samples(), batch.start(i), used);
          }
        });
    return IntStream.range(0, used.length).filter(row -> used[row]).toArray();
  }

  private double forward(Batch batch, int[] rows) throws InterruptedException {
    forEachPart(
        part -> {
          parts.get(part).weights().refresh(rows);
          logOdds[part] = FloatArrays.grow(logOdds[part], batch.size(), 0);
          parts.get(part).forward(batch, logOdds[part]);
        });
    return findSlopes(batch);
  }

  /** The loss is the squared error of the expected score. */
  private double findSlopes(Batch batch) {
    slopes = FloatArrays.grow(slopes, batch.size(), 0);
    double loss = 0;
    for (int i = 0; i < batch.size(); i++) {
      float sum = 0;
      for (float[] shares : logOdds) {
        sum += shares[i];
      }
      float expected = TrainingGames.expectedScore(sum);
      float error = expected - Chunk.target(batch, i);
      loss += error * error;
      slopes[i] = 2 * error * expected * (1 - expected);
    }
    return loss;
  }

  private void forEachPart(IntConsumer action) throws InterruptedException {
    Iterable<Integer> queue = Workers.queue(parts.size());
    workers.run(worker -> queue.forEach(action::accept));
  }
}

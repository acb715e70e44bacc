package org.thrice.lab.learn;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.thrice.lab.job.Workers;

/**
 * One step of gradient descent, on all threads. Only the rows of weights that the batch reads are
 * touched. Each thread has a fixed share of the work, so that a run can be repeated to the bit.
 */
final class Minibatch {
  private final Model model;
  private final WeightTable weights;
  private final AdamW optimiser;
  private final Workers workers;
  private final List<float[][]> gradients;
  private final List<Model.Pass> passes;
  private final boolean[] used;

  Minibatch(Model model, AdamW optimiser, Workers workers) {
    this.model = model;
    this.optimiser = optimiser;
    this.workers = workers;
    weights = model.weights();
    gradients =
        Stream.generate(() -> FloatRows.zerosLike(weights.rows())).limit(workers.count()).toList();
    passes = gradients.stream().map(model::newPass).toList();
    used = new boolean[weights.rows().length];
  }

  /** Learns from a range of samples, and returns the sum of their losses. */
  double learn(Chunk chunk, int from, int to) throws InterruptedException {
    Arrays.fill(used, false);
    forEach(from, to, i -> model.markRows(chunk.samples(), chunk.start(i), used));
    forEachUsedRow(this::prepare);
    double loss = sumLosses(chunk, from, to, true);
    forEachUsedRow(this::updateOwn);
    workers.run(this::updateShared);
    return loss;
  }

  /** Returns the sum of all samples' losses. The weights must have been refreshed. */
  double validate(Chunk chunk) throws InterruptedException {
    return sumLosses(chunk, 0, chunk.size(), false);
  }

  private void prepare(int row) {
    weights.refresh(row);
    for (float[][] gradient : gradients) {
      Arrays.fill(gradient[row], 0);
    }
  }

  /** The loss is the squared error of the expected score. */
  private double sumLosses(Chunk chunk, int from, int to, boolean learning)
      throws InterruptedException {
    double[] sums = new double[workers.count()];
    workers.run(
        worker -> {
          Model.Pass pass = passes.get(worker);
          double sum = 0;
          for (int i = shareStart(from, to, worker); i < shareStart(from, to, worker + 1); i++) {
            float expected =
                TrainingGames.expectedScore(pass.forward(chunk.samples(), chunk.start(i)));
            float error = expected - chunk.target(i);
            sum += error * error;
            if (learning) {
              pass.backward(2 * error * expected * (1 - expected));
            }
          }
          pass.finish();
          sums[worker] = sum;
        });
    return Arrays.stream(sums).sum();
  }

  /** Leaves the row's whole gradient in the first thread's, where the shared rows find it. */
  private void updateOwn(int row) {
    float[] total = gradients.get(0)[row];
    for (int worker = 1; worker < gradients.size(); worker++) {
      FloatRows.add(total, gradients.get(worker)[row]);
    }
    optimiser.update(row, total);
  }

  private void updateShared(int worker) {
    float[][] parameters = weights.parameters();
    for (int shared = used.length + worker; shared < parameters.length; shared += workers.count()) {
      int[] rows = Arrays.stream(weights.sharers(shared)).filter(row -> used[row]).toArray();
      if (rows.length > 0) {
        float[] total = new float[parameters[shared].length];
        for (int row : rows) {
          FloatRows.add(total, gradients.get(0)[row]);
        }
        optimiser.update(shared, total);
      }
    }
  }

  private void forEachUsedRow(IntConsumer action) throws InterruptedException {
    int[] rows = IntStream.range(0, used.length).filter(row -> used[row]).toArray();
    forEach(0, rows.length, i -> action.accept(rows[i]));
  }

  private void forEach(int from, int to, IntConsumer action) throws InterruptedException {
    workers.run(
        worker -> {
          for (int i = shareStart(from, to, worker); i < shareStart(from, to, worker + 1); i++) {
            action.accept(i);
          }
        });
  }

  private int shareStart(int from, int to, int worker) {
    return from + (int) ((long) (to - from) * worker / workers.count());
  }
}

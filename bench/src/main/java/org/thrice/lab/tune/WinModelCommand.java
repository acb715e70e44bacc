package org.thrice.lab.tune;

import it.unimi.dsi.fastutil.ints.Int2IntMap;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import java.io.IOException;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.thrice.eval.Tapered;
import org.thrice.eval.WinModel;
import org.thrice.lab.learn.Blend;
import org.thrice.lab.learn.TrainingGames;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** {@code lab tune wdl}: maximum likelihood over four numbers, by coordinate search. */
@Command(name = "wdl", description = "Fits the model of win, draw and loss to self-play games.")
final class WinModelCommand implements Callable<Integer> {
  private static final int SCORE_STEP = 20;
  private static final int MAX_SCORE = 1500;
  private static final int FIRST_STEP = 64;

  @Spec CommandSpec spec;
  @Mixin TrainingGames games;

  /** Positions by {@code score step << 8 | phase << 2 | half-points}. */
  private final Int2IntOpenHashMap counts = new Int2IntOpenHashMap();

  @Override
  public Integer call() throws IOException {
    games.read(
        new Blend(),
        (board, label) -> {
          if (label.settled() && Math.abs(label.score()) <= MAX_SCORE) {
            int step = Math.round((float) label.score() / SCORE_STEP);
            counts.addTo(step << 8 | Tapered.phase(board) << 2 | label.halfPoints(), 1);
          }
        });
    if (counts.isEmpty()) {
      throw new IllegalArgumentException("there are no positions to fit the model to");
    }
    double[] values = {100, 100, 400, 400};
    for (int step = FIRST_STEP; step > 0; ) {
      step = improve(values, step) ? step : step / 2;
    }
    int positions = counts.values().intStream().sum();
    spec.commandLine()
        .getOut()
        .printf(
            Locale.ROOT,
            "%s%n%d positions, log loss %.4f%n",
            model(values),
            positions,
            logLoss(values) / positions);
    return 0;
  }

  private boolean improve(double[] values, int step) {
    double before = logLoss(values);
    for (int i = 0; i < 2 * values.length; i++) {
      int change = i % 2 == 0 ? step : -step;
      values[i / 2] += change;
      if (values[i / 2] > 0 && values[i / 2] <= MAX_SCORE && logLoss(values) < before) {
        return true;
      }
      values[i / 2] -= change;
    }
    return false;
  }

  private double logLoss(double[] values) {
    WinModel model = model(values);
    double loss = 0;
    for (Int2IntMap.Entry entry : counts.int2IntEntrySet()) {
      int score = (entry.getIntKey() >> 8) * SCORE_STEP;
      int phase = entry.getIntKey() >> 2 & 63;
      double win = model.winChance(score, phase);
      double defeat = model.winChance(-score, phase);
      double[] byHalfPoints = {defeat, 1 - win - defeat, win};
      loss -= entry.getIntValue() * Math.log(byHalfPoints[entry.getIntKey() & 3]);
    }
    return loss;
  }

  private static WinModel model(double[] values) {
    return new WinModel(values[0], values[1], values[2], values[3]);
  }
}

package org.thrice.lab.learn;

import it.unimi.dsi.fastutil.chars.CharArrayList;
import org.thrice.board.Board;
import org.thrice.lab.selfplay.SelfPlayGame;

/** Cuts games into runs, as a {@link Chunk} has them, and keeps them for the datasets. */
final class RunWriter {
  /** Longer runs would save little more work, and make a batch less varied. */
  private static final int RUN_LENGTH = 8;

  private final Model.Encoder encoder;
  private final CharArrayList forTraining = new CharArrayList();
  private final CharArrayList forValidation = new CharArrayList();
  private int runStart;
  private int samplesInRun;

  RunWriter(Model model) {
    encoder = model.newEncoder();
  }

  void add(SelfPlayGame game, Blend blend) {
    CharArrayList runs = TrainingGames.isHeldOut(game) ? forValidation : forTraining;
    samplesInRun = 0;
    TrainingGames.replay(game, blend, (board, label) -> append(board, label.target(), runs));
  }

  /** Hands over the runs that it has kept. */
  void drainTo(Dataset training, Dataset validation) {
    training.addAll(forTraining);
    validation.addAll(forValidation);
    forTraining.clear();
    forValidation.clear();
  }

  private void append(Board board, float target, CharArrayList runs) {
    if (samplesInRun == 0) {
      runStart = reserveHeader(runs);
    }
    int start = reserveHeader(runs);
    encoder.append(board, samplesInRun == 0, runs);
    writeHeader(runs, start, Math.round(target * Chunk.TARGET_SCALE));
    writeHeader(runs, runStart, samplesInRun + 1);
    samplesInRun = (samplesInRun + 1) % RUN_LENGTH;
  }

  private static int reserveHeader(CharArrayList runs) {
    runs.add('\0');
    runs.add('\0');
    return runs.size() - Chunk.HEADER;
  }

  private static void writeHeader(CharArrayList runs, int start, int value) {
    runs.set(start, (char) (runs.size() - start));
    runs.set(start + 1, (char) value);
  }
}

package org.thrice.search;

import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import org.thrice.board.Board;

/** Chooses the move to play, which is the search's best unless it is to be varied or weakened. */
public final class MoveChooser {
  private static final int VARIED_PLIES = 12;
  private static final int VARIED_LINES = 4;

  /**
   * Moves within a margin of the best count as equal. It shrinks from the first of these to the
   * last, since early scores say the least, and early choices vary a game the most.
   */
  private static final int FIRST_MARGIN = 110;

  private static final int LAST_MARGIN = 20;

  /** A handicap's noise, as a share of the margin, that varies its moves about as much. */
  private static final double NOISE_PER_MARGIN = 0.6;

  private final ThreadPool pool;
  private final SplittableRandom random;
  private double level = Skill.FULL_STRENGTH;
  private boolean varied;

  public MoveChooser(ThreadPool pool, SplittableRandom random) {
    this.pool = pool;
    this.random = random;
  }

  public void setLevel(double level) {
    this.level = level;
  }

  public void setVaried(boolean varied) {
    this.varied = varied;
  }

  /** Searches, and returns a report whose first line starts with the move to play. */
  public Report play(Board position, Request request, Control control, Consumer<Report> listener) {
    Consumer<Report> trimmed =
        report -> listener.accept(report.leadingWith(report.best(), request.lines()));
    int margin = varietyMargin(position);
    if (level < Skill.FULL_STRENGTH) {
      Skill handicap = new Skill(level, NOISE_PER_MARGIN * margin, random);
      Report report = pool.search(position, handicap.restrict(request), control, trimmed);
      return report.leadingWith(handicap.choose(position, report.variations()), request.lines());
    }
    if (margin > 0) {
      Report report =
          pool.search(position, request.withLinesAtLeast(VARIED_LINES), control, trimmed);
      return report.leadingWith(anyNearEqual(report, margin), request.lines());
    }
    return pool.search(position, request, control, listener);
  }

  /** Returns 0 where the move is not to be varied. */
  private int varietyMargin(Board position) {
    if (!varied || position.gamePly() >= VARIED_PLIES) {
      return 0;
    }
    return FIRST_MARGIN - (FIRST_MARGIN - LAST_MARGIN) * position.gamePly() / (VARIED_PLIES - 1);
  }

  private Variation anyNearEqual(Report report, int margin) {
    int best = report.best().score();
    int least = Scores.isDecisive(best) ? best : best - margin;
    List<Variation> equals =
        report.variations().stream()
            .filter(line -> line.bound() == Bound.EXACT && line.score() >= least)
            .toList();
    return equals.isEmpty() ? report.best() : equals.get(random.nextInt(equals.size()));
  }
}

package org.thrice.search;

import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import org.thrice.board.Board;

/** Chooses the move to play, which is the search's best unless it is to be varied or weakened. */
public final class MoveChooser {
  private static final int VARIED_PLIES = 12;
  private static final int VARIED_LINES = 4;

  /** Moves within this much of the best count as equal. */
  private static final int VARIETY_MARGIN = 25;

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
    if (level < Skill.FULL_STRENGTH) {
      Skill handicap = new Skill(level, random);
      Report report = pool.search(position, handicap.restrict(request), control, trimmed);
      return report.leadingWith(handicap.choose(position, report.variations()), request.lines());
    }
    if (varied && position.gamePly() < VARIED_PLIES) {
      Report report =
          pool.search(position, request.withLinesAtLeast(VARIED_LINES), control, trimmed);
      return report.leadingWith(anyNearEqual(report), request.lines());
    }
    return pool.search(position, request, control, listener);
  }

  private Variation anyNearEqual(Report report) {
    int best = report.best().score();
    int margin = Scores.isDecisive(best) ? 0 : VARIETY_MARGIN;
    List<Variation> equals =
        report.variations().stream()
            .filter(line -> line.bound() == Bound.EXACT && line.score() >= best - margin)
            .toList();
    return equals.isEmpty() ? report.best() : equals.get(random.nextInt(equals.size()));
  }
}

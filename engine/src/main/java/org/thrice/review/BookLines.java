package org.thrice.review;

import java.util.ArrayList;
import java.util.List;
import org.thrice.Move;
import org.thrice.analysis.Answer;
import org.thrice.analysis.Assessment;
import org.thrice.analysis.Assessor;
import org.thrice.analysis.Effort;

/** Continues a book's lines. They may end at once, but a reason needs a few moves to go by. */
record BookLines(Assessor assessor, Effort effort) {
  /** The solver's effort for the rest of a forced win, in first looks. */
  private static final int PROOF_EFFORT = 40;

  /** A first look with more nodes than this earns the solver no more. */
  private static final long AMPLE_LOOK = 100_000;

  Assessment continued(Assessment book) {
    Assessment end = book;
    while (!end.bestLine().isEmpty()) {
      end = end.next();
    }
    List<Move> line = new ArrayList<>(book.bestLine());
    line.addAll(rest(end));
    return new Assessment(book.position(), book.score(), book.wdl(), line);
  }

  /**
   * A search that is too short to see a forced win lets it slip. So the solver plays it out, and if
   * that takes too long the line ends.
   */
  private List<Move> rest(Assessment end) {
    if (end.position().outcome().isPresent()) {
      return List.of();
    }
    Answer look = assessor.best(end.position(), effort);
    List<Move> searched = look.assessment().bestLine();
    if (!end.score().isMate()) {
      return searched;
    }
    if (end.score().value() < 0) {
      List<Move> defence = searched.subList(0, 1);
      return continued(new Assessment(end.position(), end.score(), end.wdl(), defence)).bestLine();
    }
    long nodes = PROOF_EFFORT * Math.min(Math.max(look.nodes(), effort.nodes()), AMPLE_LOOK);
    return assessor
        .forcedWin(end.position(), Math.max(1, end.score().value()), nodes, effort)
        .map(Assessment::bestLine)
        .orElse(List.of());
  }
}

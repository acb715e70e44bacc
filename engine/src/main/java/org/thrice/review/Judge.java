package org.thrice.review;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.thrice.Move;
import org.thrice.Position;
import org.thrice.analysis.Answer;
import org.thrice.analysis.Assessment;
import org.thrice.analysis.Assessor;
import org.thrice.analysis.Effort;

/**
 * Gives a move its verdict, and spends effort where the verdict hangs on it. The game doesn't come
 * into it, so the same move in the same position is always judged alike.
 */
record Judge(Assessor assessor, Settings settings) {
  /** The efforts of the second and the third look, in first looks. */
  private static final int SECOND_LOOK = 4;

  private static final int THIRD_LOOK = 12;

  /** A first look is often out by this much, so from here on a move may turn out an error. */
  private static final double SUSPECT_DROP = Judgement.INACCURACY.drop / 2;

  private static final int MOST_ALTERNATIVES = 3;

  /** Takes the first looks at the positions before and after the move. */
  ReviewedMove judge(Step step, Answer before, Assessment after) {
    Theory theory = settings.book().apply(step);
    ReviewedMove glance = judged(step.move(), before.assessment(), after);
    ReviewedMove verdict =
        fromBook(step.move(), theory, THIRD_LOOK * before.nodes())
            .orElseGet(() -> withSlowerWin(confirmed(glance), before.nodes()));
    boolean isExercise = verdict.isError() && settings.wants(Settings.Extra.ALTERNATIVES);
    return verdict.with(theory.standing(), isExercise ? alternatives(verdict) : List.of());
  }

  /** A suspect move gets a second look, and a third if the second overturns the first. */
  private ReviewedMove confirmed(ReviewedMove first) {
    if (!first.isError() && first.chancesBefore() - first.chancesAfter() < SUSPECT_DROP) {
      return first;
    }
    ReviewedMove second = lookAgain(first, SECOND_LOOK);
    boolean agree =
        first.judgement().equals(second.judgement()) || (first.isSerious() && second.isSerious());
    boolean canGoDeeper = !effort(THIRD_LOOK).equals(effort(SECOND_LOOK));
    return agree || !canGoDeeper ? second : lookAgain(second, THIRD_LOOK);
  }

  /**
   * Searches the best move and the played one from the same root. A single move gets as deep on
   * half the effort. A forced win stands.
   */
  private ReviewedMove lookAgain(ReviewedMove seen, int factor) {
    Position position = seen.position();
    Assessment before =
        seen.before().score().isMate() || effort(factor).equals(settings.effort())
            ? seen.before()
            : assessor.best(position, effort(factor)).assessment();
    Assessment after =
        Optional.of(seen.after())
            .filter(known -> known.score().isMate())
            .or(() -> before.afterFirstMove().filter(rest -> startsWith(before, seen.move())))
            .orElseGet(() -> assessor.after(position, seen.move(), effort(factor / 2)));
    return judged(seen.move(), before, after);
  }

  /** A move that seems to miss a win may only have chosen a slower one, which is harder to see. */
  private ReviewedMove withSlowerWin(ReviewedMove seen, long usualNodes) {
    if (!seen.missedWin() || seen.after().bestLine().isEmpty()) {
      return seen;
    }
    Position position = seen.after().position();
    // The look that found the win may have ended before its limit.
    long nodes = Math.max(usualNodes, settings.effort().nodes());
    return assessor
        .forcedLoss(position, nodes, settings.effort())
        .map(loss -> judged(seen.move(), seen.before(), loss))
        .orElse(seen);
  }

  /** The book has the last word where it has a proof, or has looked further than we would. */
  private Optional<ReviewedMove> fromBook(Move move, Theory theory, long ownNodes) {
    return theory
        .scores()
        .filter(book -> theory.standing() == Theory.Standing.PROVED_LOSS || book.nodes() > ownNodes)
        .map(book -> judged(move, continued(book.before()), continued(book.after())));
  }

  /** A book's line may end at once, but a reason needs a few moves to go by. */
  private Assessment continued(Assessment book) {
    List<Move> line = new ArrayList<>(book.bestLine());
    Position end = Step.endOf(book.position(), line);
    if (end.outcome().isEmpty()) {
      line.addAll(assessor.best(end, settings.effort()).assessment().bestLine());
    }
    return new Assessment(book.position(), book.score(), book.wdl(), line);
  }

  /** Takes the next best move for as long as it is as good as the best. */
  private List<Assessment> alternatives(ReviewedMove error) {
    List<Assessment> found = new ArrayList<>();
    List<Move> tried = new ArrayList<>(List.of(error.move(), error.bestMove()));
    int legal = error.position().legalMoves().size();
    while (found.size() < MOST_ALTERNATIVES && tried.size() < legal) {
      Assessment next = assessor.bestWithout(error.position(), tried, effort(2));
      if (!settings.scale().isAsGood(next, error.before(), error.side())) {
        break;
      }
      found.add(next);
      tried.add(next.bestLine().get(0));
    }
    return List.copyOf(found);
  }

  private ReviewedMove judged(Move move, Assessment before, Assessment after) {
    return new ReviewedMove(move, before, after, settings.scale());
  }

  private Effort effort(int factor) {
    return settings.effort().times(factor);
  }

  private static boolean startsWith(Assessment assessment, Move move) {
    return assessment.bestLine().get(0).equals(move);
  }
}

package org.thrice.review;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.thrice.Move;
import org.thrice.Position;
import org.thrice.Side;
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

  /** A move that gains this much on the best one shows that a search has overlooked something. */
  private static final double SUSPECT_GAIN = Judgement.MISTAKE.drop;

  private static final int MOST_ALTERNATIVES = 3;

  /**
   * Searches a position that has a legal move. A search often underrates a sacrifice for a check,
   * so a best move that checks is searched from the other side too, which has few replies.
   */
  Answer firstLook(Position position) {
    Answer first = assessor.best(position, settings.effort());
    Assessment seen = first.assessment();
    Step best = new Step(position, seen.bestLine().get(0));
    if (seen.score().isMate() || !best.isCheck() || best.after().outcome().isPresent()) {
      return first;
    }
    Assessment after = assessor.best(best.after(), settings.effort()).assessment();
    return isSurprise(judged(best.move(), seen, after))
        ? new Answer(after.previous(position, best.move()), first.nodes())
        : first;
  }

  /** Takes the first looks at the positions before and after the move. */
  ReviewedMove judge(Step step, Answer before, Assessment after) {
    Theory theory = settings.book().apply(step);
    Assessment best = before.assessment();
    // A move that is proved to win is the best one known.
    if (after.isWonBy(step.side()) && !best.isWonBy(step.side())) {
      best = after.previous(step.before(), step.move());
    }
    ReviewedMove glance = judged(step.move(), best, after);
    ReviewedMove verdict =
        fromBook(step.move(), theory, THIRD_LOOK * before.nodes())
            .orElseGet(() -> withSlowerWin(confirmed(glance), before.nodes()));
    boolean isExercise = verdict.isError() && settings.wants(Settings.Extra.ALTERNATIVES);
    return verdict.with(theory.standing(), isExercise ? alternatives(verdict) : List.of());
  }

  /** A suspect move gets a second look, and a third if that leaves its verdict in doubt. */
  private ReviewedMove confirmed(ReviewedMove first) {
    if (!isSuspect(first) && !isSurprise(first)) {
      return first;
    }
    ReviewedMove second = lookAgain(first, SECOND_LOOK);
    boolean canGoDeeper = !effort(THIRD_LOOK).equals(effort(SECOND_LOOK));
    return canGoDeeper && isInDoubt(first, second) ? lookAgain(second, THIRD_LOOK) : second;
  }

  private static boolean isSuspect(ReviewedMove move) {
    return move.isError() || move.chancesBefore() - move.chancesAfter() >= SUSPECT_DROP;
  }

  /**
   * Whether a move is an error at all matters more to a player than the error's grade. A move that
   * still scores far above the best means that the two searches disagree.
   */
  private static boolean isInDoubt(ReviewedMove first, ReviewedMove second) {
    return second.isError()
        ? second.isSerious() && !first.isError()
        : first.isError() || isSuspect(second) || isSurprise(second);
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
    Side opponent = seen.side().opposite();
    boolean refuted =
        startsWith(before, seen.move()) && after.isWonBy(opponent) && !before.isWonBy(opponent);
    return judged(seen.move(), refuted ? bestOther(seen, after, factor) : before, after);
  }

  /** The search's own choice is proved to lose, so the best of the other moves takes its place. */
  private Assessment bestOther(ReviewedMove seen, Assessment after, int factor) {
    Position position = seen.position();
    return position.legalMoves().size() == 1
        ? after.previous(position, seen.move())
        : assessor.bestWithout(position, List.of(seen.move()), effort(factor));
  }

  /** A move that seems to miss a win may only have chosen a slower one, which is harder to see. */
  private ReviewedMove withSlowerWin(ReviewedMove seen, long usualNodes) {
    if (!seen.missedWin() || seen.after().isFinished()) {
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
    BookLines lines = new BookLines(assessor, settings.effort());
    return theory
        .scores()
        .filter(book -> theory.standing() == Theory.Standing.PROVED_LOSS || book.nodes() > ownNodes)
        .map(book -> judged(move, lines.continued(book.before()), lines.continued(book.after())));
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

  /** Tells whether a move turns out far better than the best move was thought to be. */
  private static boolean isSurprise(ReviewedMove move) {
    return !move.before().isWonBy(move.side())
        && (move.after().isWonBy(move.side())
            || move.chancesAfter() - move.chancesBefore() >= SUSPECT_GAIN);
  }

  private static boolean startsWith(Assessment assessment, Move move) {
    return assessment.bestLine().get(0).equals(move);
  }
}

package org.thrice.review.drill;

import java.util.List;
import org.thrice.Move;
import org.thrice.Position;
import org.thrice.analysis.Assessment;
import org.thrice.review.drill.Examiner.Answer;
import org.thrice.review.drill.Examiner.Verdict;

/** One go at an exercise, move by move against the best defence. */
public final class Attempt {
  /** A combination is asked for up to this many of the player's moves. */
  private static final int LONGEST_COMBINATION = 3;

  /** A forced win is played out if no more than this many moves of it are left. */
  private static final int LONGEST_WIN = 5;

  private final Examiner examiner;
  private Exercise asked;
  private int movesFound;
  private boolean finished;

  public Attempt(Exercise exercise, Examiner examiner) {
    this.examiner = examiner;
    asked = exercise;
  }

  /** Returns the position in which the player is to move. */
  public Position position() {
    return asked.position();
  }

  public boolean isFinished() {
    return finished;
  }

  public Move hint() {
    return examiner.firstMove(asked);
  }

  /** Returns the best line from the current position. */
  public List<Move> solution() {
    return examiner.solution(asked);
  }

  /** Judges a move. After a right one the defence is played; after any other, nothing changes. */
  public Answer answer(Move move) {
    Answer answer = examiner.judge(asked, move);
    if (answer.verdict() == Verdict.RIGHT) {
      movesFound++;
      defend(answer.after());
    }
    return answer;
  }

  private void defend(Assessment after) {
    List<Move> line = after.bestLine();
    Position next = line.isEmpty() ? after.position() : after.position().play(line.get(0));
    finished = next.outcome().isPresent() || !(isWinInSight(after) || hasFollowUp(next, line));
    if (!finished) {
      asked = asked.continuedAt(next);
    }
  }

  private boolean isWinInSight(Assessment after) {
    boolean puzzleGoesOn = asked.win().filter(win -> win.moves() > 1).isPresent();
    return puzzleGoesOn
        || (after.isWonBy(position().sideToMove()) && -after.score().value() <= LONGEST_WIN);
  }

  /** The point of a move is often the capture or the check that comes next. */
  private boolean hasFollowUp(Position next, List<Move> line) {
    return movesFound < LONGEST_COMBINATION
        && line.size() > 1
        && (next.isCapture(line.get(1)) || next.givesCheck(line.get(1)));
  }
}

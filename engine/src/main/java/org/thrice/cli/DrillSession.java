package org.thrice.cli;

import java.util.function.BiConsumer;
import org.thrice.cli.terminal.Streams;
import org.thrice.report.MoveText;
import org.thrice.report.text.DrillText;
import org.thrice.report.text.ExploreText;
import org.thrice.review.drill.Attempt;
import org.thrice.review.drill.DrillQueue;
import org.thrice.review.drill.Examiner;
import org.thrice.review.drill.Examiner.Answer;
import org.thrice.review.drill.Examiner.Verdict;
import org.thrice.review.drill.Exercise;

/** The dialogue in which exercises are asked. */
final class DrillSession {
  private static final String HELP =
      "Type a move like Nf3 or g1f3, or: hint, solution, skip, moves, board, quit.\n";

  private final Streams streams;
  private final DrillText text;
  private final DrillQueue queue;
  private final Examiner examiner;
  private final BiConsumer<Exercise, Boolean> results;
  private final Dialogue dialogue;
  private Attempt attempt;
  private boolean failed;

  /** Tells {@code results} whether an exercise is solved as soon as that is known. */
  DrillSession(
      Streams streams,
      DrillText text,
      DrillQueue queue,
      Examiner examiner,
      BiConsumer<Exercise, Boolean> results) {
    this.streams = streams;
    this.queue = queue;
    this.examiner = examiner;
    this.results = results;
    this.text = text;
    dialogue = new Dialogue(streams);
    attempt = new Attempt(queue.current(), examiner);
  }

  void run() {
    dialogue.on("hint", "Name the piece to move; the exercise will come back", this::hint);
    dialogue.on("solution", "Show the answer; the exercise will come back", this::giveUp);
    dialogue.on("skip", "Leave this exercise for another day", this::skip);
    dialogue.on("moves", "List the legal moves", this::showMoves);
    dialogue.on("board", "Show the board", this::showBoard);
    dialogue.on("fen", "Show the FEN", () -> streams.print(attempt.position().fen() + "\n"));
    streams.print(HELP);
    askNext();
    dialogue.run(() -> MoveText.number(attempt.position()) + " ", this::answer);
    streams.print(text.summary(queue));
  }

  private void askNext() {
    if (queue.left() == 0) {
      dialogue.end();
      return;
    }
    attempt = new Attempt(queue.current(), examiner);
    failed = false;
    streams.print(
        text.heading(queue) + text.board(attempt.position()) + text.task(queue.current()));
  }

  private void answer(String line) {
    if (line.isEmpty()) {
      streams.print(HELP);
      return;
    }
    Answer answer = attempt.answer(PositionOptions.oneMove(attempt.position(), line));
    if (answer.verdict() == Verdict.WRONG) {
      markFailed();
    }
    streams.print(text.verdict(answer));
    if (attempt.isFinished()) {
      finishExercise();
    } else if (answer.verdict() == Verdict.RIGHT) {
      showBoard();
      streams.print("Go on.\n");
    }
  }

  private void hint() {
    markFailed();
    streams.print(text.hint(attempt.position(), attempt.hint()));
  }

  private void giveUp() {
    markFailed();
    streams.print(text.solution(attempt.position(), attempt.solution()));
    finishExercise();
  }

  private void skip() {
    queue.skip();
    askNext();
  }

  private void markFailed() {
    if (!failed) {
      results.accept(queue.current(), false);
    }
    failed = true;
  }

  private void finishExercise() {
    Exercise exercise = queue.current();
    if (failed) {
      queue.fail();
    } else {
      // One that is solved only just after its answer was seen should be asked another day too.
      results.accept(exercise, !queue.isRepeat());
      queue.pass();
    }
    streams.print(text.closing(exercise, !failed));
    if (queue.left() == 0) {
      dialogue.end();
    } else {
      dialogue.pauseBefore(this::askNext);
    }
  }

  private void showMoves() {
    streams.print(ExploreText.legalMoves(attempt.position()));
  }

  private void showBoard() {
    streams.print(text.board(attempt.position()));
  }
}

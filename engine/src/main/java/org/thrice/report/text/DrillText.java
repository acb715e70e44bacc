package org.thrice.report.text;

import java.util.List;
import java.util.stream.Collectors;
import org.thrice.Move;
import org.thrice.Position;
import org.thrice.analysis.Assessment;
import org.thrice.io.Printable;
import org.thrice.report.MoveText;
import org.thrice.report.Remarks;
import org.thrice.report.Wording;
import org.thrice.review.Scale;
import org.thrice.review.drill.DrillQueue;
import org.thrice.review.drill.Examiner.Answer;
import org.thrice.review.drill.Exercise;

/** What a player is told during a drill. */
public record DrillText(Style style, Scale scale) {
  private static final String GREEN = "32";
  private static final String YELLOW = "33";
  private static final String RED = "31";

  /** Enough of a line to show its point. */
  private static final int SHOWN_PLIES = 6;

  public String heading(DrillQueue queue) {
    String title = queue.isRepeat() ? "Once more" : "Exercise " + queue.number();
    return "\n" + style.bold(title) + style.faint(" (" + queue.left() + " left)") + "\n";
  }

  public String board(Position position) {
    return "\n" + BoardText.of(position, position.sideToMove(), style) + "\n";
  }

  public String task(Exercise exercise) {
    return exercise.task().map(own -> Printable.of(own) + "\n").orElse(usualTask(exercise));
  }

  private static String usualTask(Exercise exercise) {
    Position position = exercise.position();
    String side = Wording.side(position.sideToMove());
    if (exercise.win().isPresent()) {
      return side + " wins in " + Wording.count(exercise.win().get().moves(), "move") + ".\n";
    }
    List<Move> played = exercise.expected().avoid();
    return played.isEmpty()
        ? "Find the best move for " + side + ".\n"
        : side + " played " + AnalysisText.anyOf(position, played) + ". Find a better move.\n";
  }

  public String verdict(Answer answer) {
    Assessment after = answer.after();
    return switch (answer.verdict()) {
      case RIGHT -> style.paint(GREEN, "Right.") + defence(after) + "\n";
      case SLOWER ->
          style.paint(YELLOW, "That is winning, but there is a faster way.") + " Try again.\n";
      case WRONG ->
          style.paint(RED, "Not " + answer.before().san(answer.move()) + ":")
              + " "
              + refutation(after)
              + "\nTry again, or type hint or solution.\n";
    };
  }

  public String hint(Position position, Move best) {
    String piece = Wording.lowerCase(position.pieceAt(best.from()).orElseThrow().type());
    return "Move the " + piece + " on " + best.from() + ".\n";
  }

  public String solution(Position position, List<Move> line) {
    return "Solution: " + style.bold(MoveText.numbered(position, line)) + "\n";
  }

  /** The afterword comes last, since the name of a test position may give its answer away. */
  public String closing(Exercise exercise, boolean solved) {
    return (solved ? style.bold("Solved.") : "This one will come back.")
        + "\n"
        + exercise.afterword().stream()
            .map(text -> style.faint(Printable.of(text)) + "\n")
            .collect(Collectors.joining());
  }

  public String summary(DrillQueue queue) {
    return Wording.format(
        "\n%d solved, %d at the first try; %d left.\n",
        queue.solved(), queue.solvedAtOnce(), queue.left());
  }

  private String defence(Assessment after) {
    Position position = after.position();
    return after.isFinished()
        ? " " + Wording.state(position) + "."
        : " Thrice plays "
            + style.bold(MoveText.numbered(position, after.bestLine().subList(0, 1)));
  }

  private String refutation(Assessment after) {
    List<Move> line = after.bestLine().stream().limit(SHOWN_PLIES).toList();
    return line.isEmpty()
        ? Wording.state(after.position())
        : MoveText.numbered(after.position(), line)
            + " ("
            + Remarks.worth(after, scale, after.position().sideToMove().opposite())
            + ")";
  }
}

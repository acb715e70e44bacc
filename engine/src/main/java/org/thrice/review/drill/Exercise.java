package org.thrice.review.drill;

import org.thrice.review.Judgement;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.thrice.Move;
import org.thrice.Position;
import org.thrice.analysis.DirectMate;
import org.thrice.analysis.Expectation;
import org.thrice.game.Comment;
import org.thrice.game.EpdRecord;
import org.thrice.game.Game;
import org.thrice.game.Nag;
import org.thrice.game.Ply;
import org.thrice.game.Variation;

/**
 * A position in which a good move is to be found.
 *
 * @param expected where it names no best move, the engine's choice is the standard
 * @param win present for a puzzle, in which only the fastest win counts
 * @param task what its author says before it is tried
 * @param afterword its name, the link to its game and a remark, as far as they are known
 */
public record Exercise(
    Position position,
    Expectation expected,
    Optional<DirectMate> win,
    Optional<String> task,
    List<String> afterword) {
  

  /** Refuses a position in which the game is over. */
  public Exercise {
    if (position.outcome().isPresent()) {
      throw new IllegalArgumentException("the game is over, so there is no move to find");
    }
  }

  static Exercise of(EpdRecord record) {
    return new Exercise(
        record.position(),
        Expectation.of(record),
        DirectMate.of(record),
        Optional.empty(),
        Stream.of("id", "c0", "c1").flatMap(opcode -> record.text(opcode).stream()).toList());
  }

  /** The main line is the solution, and a first move with a question mark is one to avoid. */
  static Exercise of(Game game) {
    List<Ply> solution = game.mainLine().plies();
    if (game.tag("FEN").isEmpty() && (solution.isEmpty() || !game.result().equals("*"))) {
      throw new IllegalArgumentException(
          "this game has no FEN tag, so it is no exercise; 'thrice review --drills' makes them");
    }
    List<Move> best = solution.stream().limit(1).map(Ply::move).toList();
    List<Move> avoid = solution.stream().limit(1).flatMap(Exercise::badAlternatives).toList();
    List<String> source = Stream.of("Event", "Site").flatMap(n -> game.tag(n).stream()).toList();
    Optional<String> task = game.mainLine().comments().stream().map(Comment::text).findFirst();
    return new Exercise(game.start(), new Expectation(best, avoid), Optional.empty(), task, source);
  }

  private static Stream<Move> badAlternatives(Ply ply) {
    return ply.all(Variation.class).stream()
        .map(alternative -> alternative.plies().get(0))
        .filter(first -> first.all(Nag.class).stream().anyMatch(Judgement::isMark))
        .map(Ply::move);
  }

  /** Returns what is asked next, once a good move and the defence have led to a position. */
  Exercise continuedAt(Position next) {
    Optional<DirectMate> rest = win.map(whole -> new DirectMate(Math.max(1, whole.moves() - 1)));
    return new Exercise(next, Expectation.NONE, rest, Optional.empty(), afterword);
  }
}

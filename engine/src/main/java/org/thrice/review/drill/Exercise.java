package org.thrice.review.drill;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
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
import org.thrice.review.Judgement;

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

  /** In PGN, the heading of a variation whose first move is right too. */
  public static final Comment AS_GOOD = new Comment("As good:");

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

  /** The main line is the solution, and the comments on its first move explain it. */
  static Exercise of(Game game) {
    List<Ply> solution = game.mainLine().plies();
    if (game.tag("FEN").isEmpty() && (solution.isEmpty() || !game.result().equals("*"))) {
      throw new IllegalArgumentException(
          "this game has no FEN tag, so it is no exercise; 'thrice review --drills' makes them");
    }
    Optional<Ply> first = solution.stream().findFirst();
    Stream<String> source = Stream.of("Event", "Site").flatMap(name -> game.tag(name).stream());
    Stream<String> remarks =
        first.stream().flatMap(ply -> ply.all(Comment.class).stream()).map(Comment::text);
    return new Exercise(
        game.start(),
        first.map(Exercise::expectation).orElse(Expectation.NONE),
        Optional.empty(),
        game.mainLine().comments().stream().map(Comment::text).findFirst(),
        Stream.concat(source, remarks.filter(text -> !text.startsWith("[%"))).toList());
  }

  /** A variation with a question mark is to be avoided. */
  private static Expectation expectation(Ply solution) {
    List<Move> best = new ArrayList<>(List.of(solution.move()));
    List<Move> avoid = new ArrayList<>();
    for (Variation line : solution.all(Variation.class)) {
      Ply first = line.plies().get(0);
      if (first.all(Nag.class).stream().anyMatch(Judgement::isMark)) {
        avoid.add(first.move());
      } else if (line.comments().contains(AS_GOOD)) {
        best.add(first.move());
      }
    }
    return new Expectation(List.copyOf(best), List.copyOf(avoid));
  }

  /** Returns what is asked next, once a good move and the defence have led to a position. */
  Exercise continuedAt(Position next) {
    Optional<DirectMate> rest = win.map(whole -> new DirectMate(Math.max(1, whole.moves() - 1)));
    return new Exercise(next, Expectation.NONE, rest, Optional.empty(), afterword);
  }
}

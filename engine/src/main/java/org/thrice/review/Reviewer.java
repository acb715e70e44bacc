package org.thrice.review;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.thrice.Engine;
import org.thrice.Limits;
import org.thrice.Outcome;
import org.thrice.Position;
import org.thrice.SearchResult;
import org.thrice.Signal;
import org.thrice.Solution;
import org.thrice.Solver;

/** Assesses the positions of games. A review doesn't depend on the games that came before it. */
public final class Reviewer implements AutoCloseable {
  /** Every position is solved this far for puzzles. */
  private static final int SHORT_PUZZLE = 3;

  /** Where the review has seen a longer win, the position is solved this far at most. */
  private static final int LONG_PUZZLE = 6;

  private static final Limits PUZZLE_EFFORT = Limits.none().withNodes(5_000_000);

  private final Engine engine = new Engine();
  private final Solver solver = new Solver();
  private final Limits limits;

  /** Searches each position within these limits. */
  public Reviewer(Limits limits, int hashMegabytes) {
    engine.setHash(hashMegabytes);
    this.limits = limits;
  }

  /**
   * Works from the last move to the first, so that what is known of the outcome is in the hash
   * table when the moves that led to it are judged.
   *
   * @param onMove is run for each move that is done
   */
  public GameReview review(Game game, Runnable onMove) {
    engine.newGame();
    List<Position> positions = game.positions();
    Position last = positions.get(positions.size() - 1);
    Optional<Outcome> outcome = last.outcome();
    List<Assessment> assessments = new ArrayList<>();
    assessments.add(
        outcome.isPresent() ? Assessment.ofFinished(last, outcome.get()) : assess(last));
    for (int i = positions.size() - 2; i >= 0; i--) {
      assessments.add(assess(positions.get(i)));
      onMove.run();
    }
    Collections.reverse(assessments);
    return new GameReview(game, List.copyOf(assessments));
  }

  /** Returns the positions of a game that are proved to have exactly one fastest forced win. */
  public List<Puzzle> puzzles(GameReview review) {
    List<Puzzle> puzzles = new ArrayList<>();
    for (Assessment seen : review.assessments()) {
      Position position = seen.position();
      int promised = seen.isWonBy(position.sideToMove()) ? seen.score().value() : 0;
      int within = Math.max(SHORT_PUZZLE, Math.min(LONG_PUZZLE, promised));
      Solution solution = solver.solve(position, within, PUZZLE_EFFORT, new Signal(), step -> {});
      if (solution.verdict() == Solution.Verdict.WIN && solution.firstMoves().size() == 1) {
        puzzles.add(new Puzzle(position, solution.winWithin().orElseThrow(), solution.line()));
      }
    }
    return puzzles;
  }

  @Override
  public void close() {
    engine.close();
  }

  private Assessment assess(Position position) {
    SearchResult result = Analysis.of(engine, position, limits);
    return new ForcedWins(solver, result.nodes())
        .sharpen(Assessment.of(position, result.bestLine()));
  }
}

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
import org.thrice.Solver;
import org.thrice.analysis.Analysis;
import org.thrice.analysis.Assessment;
import org.thrice.analysis.ForcedWins;
import org.thrice.game.Game;

/** Assesses the positions of games. A review doesn't depend on the games that came before it. */
public final class Reviewer implements AutoCloseable {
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
  public GameReview review(Game game, boolean withPuzzles, Runnable onMove) {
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
    List<Puzzle> puzzles =
        withPuzzles
            ? assessments.stream().flatMap(seen -> Puzzle.find(seen, solver).stream()).toList()
            : List.of();
    return new GameReview(game, List.copyOf(assessments), puzzles);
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

package org.thrice.review;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.thrice.Engine;
import org.thrice.Limits;
import org.thrice.Move;
import org.thrice.Position;
import org.thrice.SearchResult;
import org.thrice.Solver;
import org.thrice.analysis.Analysis;
import org.thrice.analysis.Assessment;
import org.thrice.analysis.ForcedLosses;
import org.thrice.analysis.ForcedWins;
import org.thrice.game.Game;

/** Assesses the positions of games. A review doesn't depend on the games that came before it. */
public final class Reviewer implements AutoCloseable {
  private final Engine engine = new Engine();
  private final Solver solver = new Solver();
  private final Limits limits;

  /** An assessment, and the nodes that its search took. */
  private record Look(Assessment assessment, long nodes) {}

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
    List<Move> moves = game.mainLine().moves();
    Deque<Assessment> assessments = new ArrayDeque<>();
    Look after = lookAtEnd(positions.get(moves.size()));
    for (int ply = moves.size() - 1; ply >= 0; ply--) {
      Look before = look(positions.get(ply));
      assessments.addFirst(confirmed(before.assessment(), moves.get(ply), after));
      after = before;
      onMove.run();
    }
    assessments.addFirst(after.assessment());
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

  private Look lookAtEnd(Position last) {
    return last.outcome()
        .map(outcome -> new Look(Assessment.ofFinished(last, outcome), 0))
        .orElseGet(() -> look(last));
  }

  private Look look(Position position) {
    SearchResult result = Analysis.of(engine, position, limits);
    Assessment seen = Assessment.of(position, result.bestLine());
    return new Look(new ForcedWins(solver, result.nodes()).sharpen(seen), result.nodes());
  }

  /** A move that seems to miss a win may only have chosen a slower one, which is harder to see. */
  private Assessment confirmed(Assessment before, Move move, Look after) {
    Assessment seen = after.assessment();
    if (seen.bestLine().isEmpty() || !new ReviewedMove(move, before, seen).missedWin()) {
      return seen;
    }
    return ForcedLosses.seek(engine, seen.position(), after.nodes()).orElse(seen);
  }
}

package org.thrice.review;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import org.thrice.Position;
import org.thrice.Solver;
import org.thrice.analysis.Answer;
import org.thrice.analysis.Assessment;
import org.thrice.analysis.Assessor;
import org.thrice.game.Game;
import org.thrice.game.Ply;
import org.thrice.game.Variation;

/** Shares out a game's positions and moves among threads, and gathers the verdicts. */
public final class Reviewer {
  private final Settings settings;
  private final Executor threads;
  private final Judge judge;

  /** Each thread keeps its solver, whose table is too large to make for every game. */
  @SuppressWarnings("ThreadLocalUsage")
  private final ThreadLocal<Solver> solver = ThreadLocal.withInitial(Solver::new);

  public Reviewer(Assessor assessor, Settings settings, Executor threads) {
    this.settings = settings;
    this.threads = threads;
    judge = new Judge(assessor, settings);
  }

  /**
   * Waits until a game is done. Any thread but those that do the work may call this.
   *
   * @param onMove is run for each move of the main line that is done
   */
  public GameReview review(Game game, Runnable onMove) {
    CompletableFuture<Answer> start = look(game.start());
    List<CompletableFuture<ReviewedMove>> side = new ArrayList<>();
    List<ReviewedMove> moves = new ArrayList<>();
    for (CompletableFuture<ReviewedMove> move : judge(game.mainLine(), game.start(), start, side)) {
      moves.add(move.join());
      onMove.run();
    }
    Map<Step, ReviewedMove> sideMoves = new LinkedHashMap<>();
    side.stream()
        .map(CompletableFuture::join)
        .forEach(move -> sideMoves.put(new Step(move.position(), move.move()), move));
    Assessment first = moves.isEmpty() ? start.join().assessment() : moves.get(0).before();
    return new GameReview(game, settings.scale(), first, moves, sideMoves, puzzles(first, moves));
  }

  /** Starts the work on a line, and adds that on its variations to the side moves. */
  private List<CompletableFuture<ReviewedMove>> judge(
      Variation line,
      Position start,
      CompletableFuture<Answer> startLook,
      List<CompletableFuture<ReviewedMove>> sideMoves) {
    List<CompletableFuture<ReviewedMove>> moves = new ArrayList<>();
    Position position = start;
    CompletableFuture<Answer> before = startLook;
    for (Ply ply : line.plies()) {
      Step step = new Step(position, ply.move());
      Position next = step.after();
      CompletableFuture<Answer> after = look(next);
      moves.add(before.thenCombineAsync(after, (from, to) -> verdict(step, from, to), threads));
      if (settings.wants(Settings.Extra.VARIATIONS)) {
        for (Variation variation : ply.all(Variation.class)) {
          int place = sideMoves.size();
          sideMoves.addAll(place, judge(variation, position, before, sideMoves));
        }
      }
      position = next;
      before = after;
    }
    return moves;
  }

  private ReviewedMove verdict(Step step, Answer before, Answer after) {
    Assessment seen = after.assessment();
    return judge.judge(step, before, Assessment.ifFinished(seen.position()).orElse(seen));
  }

  /** Players may go on in a position that is drawn by rule, so that is searched too. */
  private CompletableFuture<Answer> look(Position position) {
    return CompletableFuture.supplyAsync(
        () ->
            position.legalMoves().isEmpty()
                ? new Answer(Assessment.ifFinished(position).orElseThrow(), 0)
                : judge.firstLook(position),
        threads);
  }

  private List<Puzzle> puzzles(Assessment start, List<ReviewedMove> moves) {
    if (!settings.wants(Settings.Extra.PUZZLES)) {
      return List.of();
    }
    List<Assessment> seen = new ArrayList<>(moves.stream().map(ReviewedMove::before).toList());
    seen.add(moves.isEmpty() ? start : moves.get(moves.size() - 1).after());
    return CompletableFuture.supplyAsync(
            () -> seen.stream().flatMap(each -> Puzzle.find(each, solver.get()).stream()).toList(),
            threads)
        .join();
  }
}

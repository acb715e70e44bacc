package org.thrice.review.drill;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.thrice.Engine;
import org.thrice.Limits;
import org.thrice.Move;
import org.thrice.Position;
import org.thrice.Side;
import org.thrice.Signal;
import org.thrice.Solution;
import org.thrice.Solver;
import org.thrice.analysis.Analysis;
import org.thrice.analysis.Assessment;
import org.thrice.review.Scale;

/** Judges the answers to exercises. Any move that is as good as the solution is right. */
public final class Examiner {

  /** From this expected score on, a move that misses a forced win is still no error. */
  private static final double WINNING = 0.95;

  private static final Limits PROOF_EFFORT = Limits.none().withNodes(5_000_000);

  /** How an answer compares with the solution. */
  public enum Verdict {
    RIGHT,
    /** It wins, but not as fast or as surely. */
    SLOWER,
    WRONG
  }

  /**
   * A judged move.
   *
   * @param after the position that it leads to, whose best line is the defence or the refutation
   */
  public record Answer(Position before, Move move, Verdict verdict, Assessment after) {}

  private final Engine engine;
  private final Limits limits;
  private final Scale scale;
  private final Solver solver = new Solver();

  public Examiner(Engine engine, Limits limits, Scale scale) {
    this.engine = engine;
    this.scale = scale;
    this.limits = limits;
  }

  Answer judge(Exercise exercise, Move move) {
    Assessment after = assessAfter(exercise.position(), move);
    return new Answer(exercise.position(), move, verdict(exercise, move, after), after);
  }

  Move firstMove(Exercise exercise) {
    return proof(exercise).map(win -> win.line().get(0)).orElseGet(() -> bestMove(exercise));
  }

  /** Returns the best move, and the best play after it. */
  List<Move> solution(Exercise exercise) {
    return proof(exercise).map(Solution::line).orElseGet(() -> bestLine(exercise));
  }

  private Verdict verdict(Exercise exercise, Move move, Assessment after) {
    Side player = exercise.position().sideToMove();
    boolean endsInWin = after.position().outcome().isPresent() && after.isWonBy(player);
    if (endsInWin || exercise.expected().best().contains(move)) {
      return Verdict.RIGHT;
    }
    if (exercise.expected().avoid().contains(move)) {
      return Verdict.WRONG;
    }
    Optional<Solution> proof = proof(exercise);
    if (proof.isPresent()) {
      return proof.get().firstMoves().contains(move) ? Verdict.RIGHT : missedWin(after, player);
    }
    Move best = bestMove(exercise);
    return move.equals(best)
        ? Verdict.RIGHT
        : compare(after, assessAfter(exercise.position(), best), player);
  }

  private Verdict compare(Assessment tried, Assessment best, Side player) {
    if (scale.isAsGood(tried, best, player)) {
      return Verdict.RIGHT;
    }
    return best.isWonBy(player) ? missedWin(tried, player) : Verdict.WRONG;
  }

  private static Verdict missedWin(Assessment tried, Side player) {
    return tried.wdlFor(player).expectedScore() >= WINNING ? Verdict.SLOWER : Verdict.WRONG;
  }

  /** Returns all the fastest wins of a puzzle, unless they are too long to prove. */
  private Optional<Solution> proof(Exercise exercise) {
    Position position = exercise.position();
    return exercise
        .win()
        .map(win -> solver.solve(position, win.moves(), PROOF_EFFORT, new Signal(), step -> {}))
        .filter(solution -> solution.verdict() == Solution.Verdict.WIN);
  }

  private List<Move> bestLine(Exercise exercise) {
    Move best = bestMove(exercise);
    List<Move> rest = assessAfter(exercise.position(), best).shownLine();
    return Stream.concat(Stream.of(best), rest.stream()).toList();
  }

  private Move bestMove(Exercise exercise) {
    Position position = exercise.position();
    List<Move> candidates =
        position.legalMoves().stream().filter(exercise.expected()::isMetBy).toList();
    return candidates.size() == 1
        ? candidates.get(0)
        : search(position, limits.withMoves(candidates)).bestLine().get(0);
  }

  private Assessment assessAfter(Position position, Move move) {
    Position after = position.play(move);
    return Assessment.ifFinished(after).orElseGet(() -> search(after, limits));
  }

  /** Starts afresh, so that an answer gets the same verdict whatever was tried before it. */
  private Assessment search(Position position, Limits within) {
    engine.newGame();
    return Assessment.of(position, Analysis.of(engine, position, within).bestLine());
  }
}

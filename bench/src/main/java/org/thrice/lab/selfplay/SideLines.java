package org.thrice.lab.selfplay;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import org.thrice.board.Board;
import org.thrice.board.Ending;
import org.thrice.board.Rules;
import org.thrice.eval.Evaluator;
import org.thrice.notation.Fen;
import org.thrice.search.Request;
import org.thrice.search.ThreadPool;
import org.thrice.search.Variation;

/**
 * Plays a few moves on from a sample of the positions that a game's searches evaluated. Nearly all
 * that a search evaluates follows a poor move, and a network that knows only the positions of good
 * games misjudges those.
 */
final class SideLines {
  /** So many lines fit in a game's record, however long their FENs are. */
  static final int MOST_LINES = 500;

  private static final int PLIES = 4;

  /** There is less to learn beyond this evaluation, so fewer such positions are taken. */
  private static final int LOPSIDED = 900;

  private static final double LOPSIDED_WEIGHT = 1.0 / 6;
  private static final int DECIDED_LINE = 1400;

  /** An ordinary game's evaluations weigh as much as this many times the nodes of a move. */
  private static final double WEIGHT_OF_A_GAME = 42;

  /** Few games get far, and the network errs most there, so a weight grows as men are captured. */
  private static final double WEIGHT_PER_CAPTURE = 0.11;

  private static final int MOST_COUNTED_CAPTURES = 14;
  private static final int MEN = 32;

  /**
   * How much to play.
   *
   * @param lines for an ordinary game; a long one gets more, and a short one fewer
   * @param nodes the soft limit for a move
   */
  record Budget(int lines, int nodes) {}

  private final ThreadPool engine;
  private final Budget budget;
  private final double chancePerWeight;
  private final List<String> starts = new ArrayList<>();
  private SplittableRandom random = new SplittableRandom(0);
  private int offered;

  SideLines(Supplier<Evaluator> evaluators, Budget budget, int gameNodes) {
    engine = SelfPlayer.engine(evaluators);
    this.budget = budget;
    chancePerWeight = budget.lines() / (WEIGHT_OF_A_GAME * gameNodes);
  }

  /** Returns an evaluator that gives the same scores, and offers its positions for the sample. */
  Evaluator watch(Evaluator evaluator) {
    return board -> {
      int score = evaluator.evaluate(board);
      if (random.nextDouble() < chancePerWeight * weight(board, score)) {
        offer(board);
      }
      return score;
    };
  }

  /** Begins a new sample. */
  void reset(long seed) {
    random = new SplittableRandom(seed);
    starts.clear();
    offered = 0;
  }

  /** Plays a line from each position of the sample. */
  List<Line> play(Rules rules) {
    engine.clear();
    return starts.stream().map(fen -> play(fen, rules)).toList();
  }

  private Line play(String fen, Rules rules) {
    Board board = Fen.parse(fen, rules);
    Request request = SelfPlayer.request(budget.nodes());
    IntList plies = new IntArrayList();
    int score = 0;
    while (plies.size() < PLIES
        && Math.abs(score) <= DECIDED_LINE
        && Ending.of(board) == Ending.NONE) {
      Variation best = engine.search(board, request).best();
      score = best.score();
      plies.add(Line.ply(best.moves().get(0), score, false));
      board.make(best.moves().get(0));
    }
    return new Line(fen, plies);
  }

  private static double weight(Board board, int score) {
    int captures = Math.min(MEN - Long.bitCount(board.occupied()), MOST_COUNTED_CAPTURES);
    return (1 + WEIGHT_PER_CAPTURE * captures) * (Math.abs(score) < LOPSIDED ? 1 : LOPSIDED_WEIGHT);
  }

  /** Reservoir sampling, which thins out a very long game's positions evenly. */
  private void offer(Board board) {
    int slot = random.nextInt(++offered);
    if (starts.size() < MOST_LINES) {
      starts.add(Fen.format(board));
    } else if (slot < starts.size()) {
      starts.set(slot, Fen.format(board));
    }
  }
}

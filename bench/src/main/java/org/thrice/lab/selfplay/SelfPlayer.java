package org.thrice.lab.selfplay;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import org.thrice.board.Board;
import org.thrice.board.Ending;
import org.thrice.board.MoveGenerator;
import org.thrice.eval.Evaluator;
import org.thrice.notation.Fen;
import org.thrice.search.Parameters;
import org.thrice.search.Request;
import org.thrice.search.Scores;
import org.thrice.search.ThreadPool;
import org.thrice.search.TimePlan;
import org.thrice.search.Variation;

/** Plays games against itself. A game depends on its seed and index alone. */
final class SelfPlayer {
  private static final int TABLE_MEGABYTES = 1;
  private static final int MIN_OPENING_PLIES = 3;
  private static final int MAX_OPENING_PLIES = 9;
  private static final int GLANCE_NODES = 60;
  private static final int DECIDED_OPENING = 700;
  private static final double SLIP_RATE = 0.04;

  /** Slips come early only, so that most positions' results are those of best play. */
  private static final int LAST_SLIP_PLY = 16;

  /** Beyond this score the game is played out with a fraction of the nodes. */
  private static final int DECIDED_GAME = 1600;

  private static final int DECIDED_NODE_DIVISOR = 6;
  private static final int HARD_NODE_FACTOR = 20;
  private static final int MAX_PLIES = 300;

  private final ThreadPool engine;
  private final int nodes;
  private final Starts starts;
  private final SideLines sideLines;
  private final double slipRate;

  SelfPlayer(Supplier<Evaluator> evaluators, int nodes, Starts starts, SideLines.Budget budget) {
    this.starts = starts;
    this.nodes = nodes;
    sideLines = new SideLines(evaluators, budget, nodes);
    // Side lines teach what follows a poor move, and a slip would only end the game early.
    slipRate = budget.lines() == 0 ? SLIP_RATE : 0;
    engine = engine(() -> sideLines.watch(evaluators.get()));
  }

  static ThreadPool engine(Supplier<Evaluator> evaluators) {
    return new ThreadPool(evaluators, Parameters.standard(), TABLE_MEGABYTES);
  }

  static Request request(int softNodes) {
    return Request.toNodes(softNodes, (long) HARD_NODE_FACTOR * softNodes);
  }

  SelfPlayGame play(long seed, int index) {
    long identity = SelfPlayGame.identity(seed, index);
    SplittableRandom random = new SplittableRandom(identity);
    engine.clear();
    Board board = undecidedOpening(random);
    // The openings that were dropped may have had other rules.
    sideLines.reset(~identity);
    String fen = Fen.format(board);
    IntList plies = new IntArrayList();
    int score = 0;
    while (Ending.of(board) == Ending.NONE && plies.size() < MAX_PLIES) {
      Variation best = engine.search(board, requestAfter(score)).best();
      score = best.score();
      boolean slip = plies.size() < LAST_SLIP_PLY && random.nextDouble() < slipRate;
      int move = slip ? randomMove(board, random) : best.moves().get(0);
      plies.add(Line.ply(move, score, slip));
      board.make(move);
      score = slip ? 0 : score;
    }
    return new SelfPlayGame(
        seed,
        index,
        Ending.whiteHalfPoints(board),
        new Line(fen, plies),
        sideLines.play(board.rules()));
  }

  private Request requestAfter(int lastScore) {
    if (Scores.isDecisive(lastScore)) {
      int depth = Math.min(Scores.MATE - Math.abs(lastScore) + 1, Request.MAX_DEPTH);
      return new Request(depth, nodes, nodes, TimePlan.UNLIMITED, 1, List.of());
    }
    int soft = Math.abs(lastScore) > DECIDED_GAME ? nodes / DECIDED_NODE_DIVISOR : nodes;
    return Request.toNodes(soft, (long) HARD_NODE_FACTOR * nodes);
  }

  private Board undecidedOpening(SplittableRandom random) {
    while (true) {
      Board board = opening(random);
      if (Ending.of(board) == Ending.NONE && Math.abs(glance(board).score()) < DECIDED_OPENING) {
        return board;
      }
    }
  }

  /** Openings range from wholly random to mostly sensible, as those in books and games do. */
  private Board opening(SplittableRandom random) {
    Board board = starts.draw(random);
    double randomness = random.nextDouble(0.25, 1);
    int plies = random.nextInt(MIN_OPENING_PLIES, MAX_OPENING_PLIES + 1);
    for (int ply = 0; ply < plies && Ending.of(board) == Ending.NONE; ply++) {
      boolean atRandom = random.nextDouble() < randomness;
      board.make(atRandom ? randomMove(board, random) : glance(board).moves().get(0));
    }
    return board;
  }

  private Variation glance(Board board) {
    return engine.search(board, request(GLANCE_NODES)).best();
  }

  private static int randomMove(Board board, SplittableRandom random) {
    int[] moves = MoveGenerator.legalMoves(board);
    return moves[random.nextInt(moves.length)];
  }
}

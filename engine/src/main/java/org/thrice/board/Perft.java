package org.thrice.board;

import java.util.Arrays;
import java.util.function.BiConsumer;
import java.util.function.BooleanSupplier;

/** Counts the move sequences of a given length, which proves and times the move generator. */
public final class Perft {
  /** Deeper than any count that could finish. */
  public static final int MAX_DEPTH = 64;

  private final Board board;
  private final MoveGenerator generator;
  private final CheckFinder[] checks = new CheckFinder[MAX_DEPTH + 1];
  private final int[][] buffers = new int[MAX_DEPTH + 1][Moves.MAX_PER_POSITION];
  private final BooleanSupplier stopped;

  public Perft(Board position) {
    this(position, () -> false);
  }

  /** Once {@code stopped} says so, a count returns soon, with a meaningless number. */
  public Perft(Board position, BooleanSupplier stopped) {
    this.stopped = stopped;
    board = new Board(position);
    generator = new MoveGenerator(board);
    Arrays.setAll(checks, depth -> new CheckFinder(board, generator));
  }

  public long count(int depth) {
    if (depth <= 1) {
      return depth == 0 ? 1 : countLeaves();
    }
    int[] moves = buffers[depth];
    int count = depth > 3 && stopped.getAsBoolean() ? 0 : generate(moves, checks[depth]);
    long leaves = 0;
    for (int i = 0; i < count; i++) {
      board.make(moves[i], checks[depth].givesCheck(moves[i]));
      leaves += depth == 2 ? countLeaves() : count(depth - 1);
      board.unmake();
    }
    return leaves;
  }

  /** Counts, and hands over each legal move with the count below it. */
  public long divide(int depth, BiConsumer<Integer, Long> listener) {
    if (depth == 0) {
      return 1;
    }
    long total = 0;
    for (int move : MoveGenerator.legalMoves(board)) {
      board.make(move);
      long leaves = count(depth - 1);
      board.unmake();
      listener.accept(move, leaves);
      total += leaves;
    }
    return total;
  }

  private int countLeaves() {
    if (board.isWonByChecks()) {
      return 0;
    }
    generator.prepare();
    return generator.count();
  }

  private int generate(int[] moves, CheckFinder finder) {
    if (board.isWonByChecks()) {
      return 0;
    }
    generator.prepare();
    finder.prepare();
    return generator.all(moves, 0);
  }
}

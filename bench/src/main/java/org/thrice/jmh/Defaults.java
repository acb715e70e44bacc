package org.thrice.jmh;

import java.util.List;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.thrice.board.Board;
import org.thrice.board.MoveGenerator;
import org.thrice.search.Bench;

/** What the benchmarks share: their settings, and the bench positions, which they take in turn. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Fork(1)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 20, time = 1)
public abstract class Defaults {
  final List<Board> boards = Bench.positions();
  final int[][] legalMoves = boards.stream().map(MoveGenerator::legalMoves).toArray(int[][]::new);
  private int position;
  private int round;

  /** Moves on to the next position, and returns its index. */
  final int nextPosition() {
    if (++position == legalMoves.length) {
      position = 0;
      round = (round + 1) & 0xFFFF;
    }
    return position;
  }

  /** Returns a move of the current position: another one each time round. */
  final int someMove() {
    return legalMoves[position][round % legalMoves[position].length];
  }
}

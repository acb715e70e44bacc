package org.thrice.jmh;

import java.util.Arrays;
import org.openjdk.jmh.annotations.Benchmark;
import org.thrice.board.Board;
import org.thrice.board.CheckFinder;
import org.thrice.board.MoveGenerator;
import org.thrice.board.Moves;

/** Move generation, and making and unmaking a move. */
public class BoardBenchmark extends Defaults {
  private final MoveGenerator[] generators =
      boards.stream().map(MoveGenerator::new).toArray(MoveGenerator[]::new);
  private final CheckFinder[] finders = new CheckFinder[generators.length];
  private final int[] buffer = new int[Moves.MAX_PER_POSITION];

  public BoardBenchmark() {
    Arrays.setAll(finders, i -> new CheckFinder(boards.get(i), generators[i]));
  }

  @Benchmark
  public int generateAll() {
    MoveGenerator generator = generators[nextPosition()];
    generator.prepare();
    return generator.all(buffer, 0);
  }

  @Benchmark
  public int generateChecks() {
    int position = nextPosition();
    generators[position].prepare();
    finders[position].prepare();
    return finders[position].all(buffer, 0);
  }

  @Benchmark
  public long makeAndUnmake() {
    Board board = boards.get(nextPosition());
    board.make(someMove());
    long key = board.key();
    board.unmake();
    return key;
  }
}

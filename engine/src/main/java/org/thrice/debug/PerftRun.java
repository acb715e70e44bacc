package org.thrice.debug;

import java.time.Duration;
import java.util.function.Consumer;
import org.thrice.Position;
import org.thrice.Signal;
import org.thrice.board.Board;
import org.thrice.board.Perft;
import org.thrice.notation.UciMoves;

/** Counts the legal move sequences from a position, which tests the move generator. */
public final class PerftRun {
  public static final int MAX_DEPTH = Perft.MAX_DEPTH;

  private PerftRun() {}

  /** Gives {@code perMove} a line such as {@code e2e4: 600} for each legal move. */
  public static NodeCount divide(
      Position position, int depth, Signal signal, Consumer<String> perMove) {
    Board board = Boards.of(position);
    long startNanos = System.nanoTime();
    long total =
        new Perft(board, signal::isStopped)
            .divide(
                depth,
                (move, leaves) ->
                    perMove.accept(UciMoves.format(move, board.rules()) + ": " + leaves));
    return new NodeCount(total, Duration.ofNanos(System.nanoTime() - startNanos));
  }
}

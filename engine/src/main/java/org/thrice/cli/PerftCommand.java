package org.thrice.cli;

import org.thrice.board.Board;
import org.thrice.board.Perft;
import org.thrice.notation.UciMoves;
import org.thrice.review.Boards;
import org.thrice.search.Bench;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code thrice perft}. */
@Command(
    name = "perft",
    description = "Counts the legal move sequences of a given length.",
    footer = "%nExample:%n  thrice perft --depth 5 --moves \"e4 e5\" --divide")
final class PerftCommand extends Subcommand implements Runnable {
  @Mixin PositionOptions start;

  @Option(names = "--depth", paramLabel = "N", required = true, description = "In half-moves.")
  int depth;

  @Option(names = "--divide", description = "Also give the count below each move.")
  boolean divide;

  @Override
  public void run() {
    Usage.requireRange(spec, "--depth", depth, 0, Perft.MAX_DEPTH);
    Board board = Boards.of(start.position());
    long startNanos = System.nanoTime();
    long total =
        new Perft(board)
            .divide(
                depth,
                (move, leaves) -> {
                  if (divide) {
                    streams().print(UciMoves.format(move, board.rules()) + ": " + leaves + "\n");
                  }
                });
    streams().print(new Bench.Result(total, System.nanoTime() - startNanos).summary() + "\n");
  }
}

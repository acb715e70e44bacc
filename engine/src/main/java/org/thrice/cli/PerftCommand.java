package org.thrice.cli;

import java.util.Map;
import org.thrice.board.Board;
import org.thrice.board.Perft;
import org.thrice.board.Rules;
import org.thrice.notation.Fen;
import org.thrice.notation.UciMoves;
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
    Rules rules = start.rules.rules();
    Board board = Fen.parse(start.position().fen(), rules);
    long startNanos = System.nanoTime();
    long total = depth == 0 ? 1 : 0;
    for (Map.Entry<Integer, Long> count : new Perft(board).divide(depth).entrySet()) {
      total += count.getValue();
      if (divide) {
        streams().print(UciMoves.format(count.getKey(), rules) + ": " + count.getValue() + "\n");
      }
    }
    streams()
        .print(
            total + " nodes " + (long) (total * 1e9 / (System.nanoTime() - startNanos)) + " nps\n");
  }
}

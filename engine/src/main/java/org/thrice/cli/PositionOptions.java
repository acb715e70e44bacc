package org.thrice.cli;

import org.thrice.IllegalMoveException;
import org.thrice.Position;
import org.thrice.notation.Fen;
import org.thrice.notation.MoveWords;
import org.thrice.review.MoveText;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The flags that name a position. */
final class PositionOptions {
  @Option(names = "--fen", paramLabel = "FEN", description = "The position; by default the start.")
  String fen = Fen.START;

  @Option(names = "--moves", paramLabel = "MOVES", description = "Moves from it, in SAN or UCI.")
  String moves = "";

  @Mixin VariantOptions rules;

  /** Returns the position before the moves. */
  Position first() {
    return read(fen.equals("startpos") ? Fen.START : fen);
  }

  /** Returns the position after the moves. */
  Position position() {
    Position position = first();
    for (String move : MoveWords.split(moves)) {
      try {
        position = position.play(move);
      } catch (IllegalMoveException e) {
        throw new Failure(MoveText.number(position) + " " + e.getMessage());
      }
    }
    return position;
  }

  Position read(String text) {
    return Position.fromFen(text, rules.variant, rules.chess960);
  }
}

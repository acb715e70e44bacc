package org.thrice.uci;

import static org.thrice.io.Printable.quote;

import java.util.List;
import java.util.function.Consumer;
import org.thrice.IllegalMoveException;
import org.thrice.Position;
import org.thrice.Variant;

/** A {@code position} command, kept as text so that it can be read again in another variant. */
record PositionCommand(String fen, List<String> moves) {
  private static final String START_FEN =
      "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";

  static final PositionCommand START = new PositionCommand(START_FEN, List.of());

  static PositionCommand parse(Tokenizer tokens) {
    String kind = tokens.next();
    List<String> fields = tokens.until("moves");
    if (kind.equals("fen")) {
      return new PositionCommand(String.join(" ", fields), tokens.until(""));
    }
    if (!kind.equals("startpos")) {
      throw new BadCommand("position needs 'startpos' or 'fen', not " + quote(kind));
    }
    if (!fields.isEmpty()) {
      throw new BadCommand("expected 'moves' after 'startpos', not " + quote(fields.get(0)));
    }
    return new PositionCommand(START_FEN, tokens.until(""));
  }

  Position toPosition(Variant variant, boolean chess960, Consumer<String> notes) {
    return play(Position.fromFen(fen, variant, chess960, notes), 0);
  }

  /** Tells whether this is the same game as an earlier command's, and no shorter. */
  boolean continues(PositionCommand earlier) {
    int known = earlier.moves.size();
    return fen.equals(earlier.fen)
        && moves.size() >= known
        && moves.subList(0, known).equals(earlier.moves);
  }

  /** Plays the rest of the moves, from the position that the first {@code played} lead to. */
  Position play(Position reached, int played) {
    Position position = reached;
    for (int i = played; i < moves.size(); i++) {
      try {
        position = position.play(moves.get(i));
      } catch (IllegalMoveException e) {
        throw new BadCommand("illegal move " + (i + 1) + " of the list: " + e.getMessage());
      }
    }
    return position;
  }
}

package org.thrice.review;

import static org.thrice.io.Printable.quote;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.thrice.IllegalMoveException;
import org.thrice.InvalidFenException;
import org.thrice.Move;
import org.thrice.Outcome;
import org.thrice.Position;
import org.thrice.notation.Fen;
import org.thrice.notation.InputFault;
import org.thrice.notation.PgnGame;

/** A game whose main line is known to be legal. */
public record Game(PgnGame source, Position start, List<Move> moves) {
  private static final Set<String> NULL_MOVES = Set.of("--", "Z0", "0000", "@@@@");

  /**
   * Plays a game through.
   *
   * @throws InputFault if its start or one of its moves is illegal
   */
  public static Game replay(PgnGame source, GameRules rules) throws InputFault {
    Position start;
    try {
      String fen = source.tag("FEN").orElse(Fen.START);
      start = Position.fromFen(fen, rules.variant(), rules.chess960());
    } catch (InvalidFenException e) {
      throw new InputFault(source.line(), String.valueOf(e.getMessage()));
    }
    List<Move> moves = new ArrayList<>();
    Position position = start;
    for (PgnGame.Ply ply : source.mainLine().plies()) {
      try {
        Move move = position.parseMove(ply.move());
        moves.add(move);
        position = position.play(move);
      } catch (IllegalMoveException e) {
        String cause = cause(source, position, ply.move(), e);
        throw new InputFault(ply.line(), MoveText.number(position) + " " + cause);
      }
    }
    return new Game(source, start, List.copyOf(moves));
  }

  /** Returns the start, and the position after each move. */
  public List<Position> positions() {
    List<Position> positions = new ArrayList<>(List.of(start));
    moves.forEach(move -> positions.add(positions.get(positions.size() - 1).play(move)));
    return positions;
  }

  private static String cause(PgnGame game, Position at, String move, IllegalMoveException e) {
    if (NULL_MOVES.contains(move)) {
      return quote(move) + " is a null move, and a game with one can't be reviewed";
    }
    if (at.outcome().filter(end -> end.reason() == Outcome.Reason.LAST_CHECK).isEmpty()) {
      return String.valueOf(e.getMessage());
    }
    String untag = game.tag("Variant").isPresent() ? "remove its Variant tag and " : "";
    return e.getMessage() + "; if this is ordinary chess, " + untag + "use --variant chess";
  }
}

package org.thrice.review;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.thrice.Engine;
import org.thrice.Limits;
import org.thrice.Move;
import org.thrice.Position;
import org.thrice.Side;
import org.thrice.board.Board;
import org.thrice.board.Rules;
import org.thrice.eval.Handcrafted;
import org.thrice.eval.Term;
import org.thrice.eval.Trace;
import org.thrice.eval.Weights;
import org.thrice.eval.WinModel;
import org.thrice.notation.Fen;

/**
 * Why a position is worth what it is.
 *
 * @param terms the handcrafted evaluation's parts, in centipawns from White's side
 * @param threat what the opponent would play if it were its turn; none when the side to move is in
 *     check, or the opponent would have no move
 */
public record Explanation(
    Position position, Map<String, Integer> terms, Optional<Assessment> threat) {
  /** Short enough to run even after the user has stopped the analysis. */
  private static final Limits THREAT_SEARCH = Limits.none().withNodes(150_000);

  /** Explains a position in which the game goes on. */
  public static Explanation of(Position position, Engine engine) {
    Rules rules = new Rules(position.variant().checksToWin(), position.isChess960());
    Board board = Fen.parse(position.fen(), rules);
    Map<String, Integer> terms = terms(board);
    Optional<Position> passed = Optional.empty();
    if (!position.inCheck()) {
      board.makeNull();
      passed =
          Optional.of(Position.fromFen(Fen.format(board), position.variant(), rules.chess960()));
    }
    return new Explanation(
        position,
        terms,
        passed
            .filter(turn -> !turn.legalMoves().isEmpty())
            .map(turn -> Assessment.of(turn, Analysis.of(engine, turn, THREAT_SEARCH).bestLine())));
  }

  /** Returns the position with a side to move, if that side would have a move. */
  public Optional<Position> turnOf(Side side) {
    return side == position.sideToMove() ? Optional.of(position) : threat.map(Assessment::position);
  }

  /** Returns the checks that a side could give if it were its turn. */
  public List<Move> checksAtHand(Side side) {
    return turnOf(side).stream()
        .flatMap(turn -> turn.legalMoves().stream().filter(move -> turn.play(move).inCheck()))
        .toList();
  }

  private static Map<String, Integer> terms(Board board) {
    Trace trace = new Handcrafted(Weights.builtIn()).trace(board);
    Map<String, Integer> terms = new LinkedHashMap<>();
    for (Term.Group group : Term.Group.values()) {
      terms.put(group.label(), WinModel.BUILT_IN.centipawns(trace.score(group), trace.phase()));
    }
    return terms;
  }
}

package org.thrice.analysis;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.thrice.Move;
import org.thrice.Position;

/**
 * A position as it is searched. Its past is dropped unless a draw by rule is in sight, so that it
 * gets the same answer in every game and by every order of moves.
 *
 * @param key tells roots apart, and is the same in every release
 */
record Root(Position position, String key) {
  /** From here on, a search may run into the fifty-move rule. */
  private static final int LATE_HALFMOVE_CLOCK = 60;

  private static final int FIFTY_MOVES = 100;

  static Root of(Position position) {
    String rules = position.variant().id() + (position.isChess960() ? " 960 " : " ");
    String key = rules + position.epd();
    List<Move> reversible = reversibleMoves(position);
    if (position.halfmoveClock() >= LATE_HALFMOVE_CLOCK || goRound(reversible)) {
      String past = " " + position.halfmoveClock() + " after " + reversible;
      return new Root(position, key + past);
    }
    return new Root(position.withoutHistory(), key);
  }

  private static List<Move> reversibleMoves(Position position) {
    List<Move> history = position.history();
    int count = Math.min(position.halfmoveClock(), FIFTY_MOVES);
    return history.subList(Math.max(0, history.size() - count), history.size());
  }

  /** Tells whether both sides' pieces ever come back to the same squares, as in a repetition. */
  private static boolean goRound(List<Move> moves) {
    Set<List<Long>> seen = new HashSet<>(Set.of(List.of(0L, 0L)));
    long[] changedSquares = new long[2];
    for (int ply = 0; ply < moves.size(); ply++) {
      Move move = moves.get(ply);
      changedSquares[ply % 2] ^= (1L << move.from().index()) ^ (1L << move.to().index());
      if (!seen.add(List.of(changedSquares[0], changedSquares[1]))) {
        return true;
      }
    }
    return false;
  }
}

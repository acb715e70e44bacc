package org.thrice.solve;

import org.thrice.board.Board;
import org.thrice.board.CheckFinder;
import org.thrice.board.MoveGenerator;
import org.thrice.board.Moves;

/** The moves of one position on the current path, and their ordering. Allocated once. */
final class PlyState {
  final MoveGenerator generator;
  final CheckFinder checks;
  final int[] moves = new int[Moves.MAX_PER_POSITION];
  final int[] scores = new int[Moves.MAX_PER_POSITION];
  int count;

  /** The move that decided the last search here: the winning one, or the reply that held. */
  int bestMove;

  /** Killer moves: the last two best moves of any position at this ply. */
  int killer;

  int secondKiller;

  PlyState(Board board) {
    generator = new MoveGenerator(board);
    checks = new CheckFinder(board, generator);
  }

  void listChecks() {
    generator.prepare();
    checks.prepare();
    count = checks.all(moves, 0);
  }

  /** Lists all moves; the generator must be prepared. */
  void listAll() {
    count = generator.all(moves, 0);
  }

  /** Brings the best of the moves from {@code index} on to that place, and returns it. */
  int pick(int index) {
    int best = index;
    for (int i = index + 1; i < count; i++) {
      if (scores[i] > scores[best]) {
        best = i;
      }
    }
    int move = moves[best];
    moves[best] = moves[index];
    scores[best] = scores[index];
    moves[index] = move;
    return move;
  }

  void setBestMove(int move) {
    bestMove = move;
    if (move != killer) {
      secondKiller = killer;
      killer = move;
    }
  }
}

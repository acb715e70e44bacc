package org.thrice.lab.match;

import java.util.List;
import org.thrice.board.Board;
import org.thrice.board.Color;

/**
 * What a player is told when it is to move.
 *
 * @param moves the game so far, in UCI
 * @param movesToGo until time is added; 0 if none will be
 */
record Turn(
    String fen,
    List<String> moves,
    Board board,
    Pace pace,
    long whiteMillis,
    long blackMillis,
    int movesToGo) {
  long ownMillis() {
    return board.sideToMove() == Color.WHITE ? whiteMillis : blackMillis;
  }
}

package org.thrice.lab.match;

import java.util.List;
import org.thrice.board.Board;

/**
 * What a player is told when it is to move.
 *
 * @param moves the game so far, in UCI
 */
record Turn(String fen, List<String> moves, Board board, Clock own, Clock other) {}

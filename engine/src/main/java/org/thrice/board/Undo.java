package org.thrice.board;

/** What a board was like before one move, and that move. The board reuses these records. */
final class Undo {
  long key;
  long checkers;
  long castlingRooks;
  int status;
  int halfmoveClock;
  int move;
  int moved;
  int captured;
}

package org.thrice.lab.match;

/** One side of a game. */
public abstract sealed class Player implements AutoCloseable permits BuiltInPlayer, UciPlayer {
  final TimeControl control;

  Player(TimeControl control) {
    this.control = control;
  }

  /** Returns what it made of its last move in this game, in evaluation units; 0 if not known. */
  int lastScore() {
    return 0;
  }

  /** Gets ready for a game, off the clock. */
  abstract void newGame() throws Fault, InterruptedException;

  /** Returns a move in UCI, legal or not. */
  abstract String move(Turn turn) throws Fault, InterruptedException;

  @Override
  public void close() {}
}

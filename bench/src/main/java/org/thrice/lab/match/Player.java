package org.thrice.lab.match;

/** One side of a game. */
public abstract sealed class Player implements AutoCloseable permits BuiltInPlayer, UciPlayer {
  /** Gets ready for a game, off the clock. */
  abstract void newGame() throws Fault, InterruptedException;

  /** Returns a move in UCI, legal or not. */
  abstract String move(Turn turn) throws Fault, InterruptedException;

  @Override
  public void close() {}
}

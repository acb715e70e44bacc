package org.thrice.lab.match;

import java.io.IOException;
import java.util.function.BooleanSupplier;
import org.thrice.Variant;
import org.thrice.lab.job.Workers;

/** Two engines, and the games that they are to play. */
record Match(
    Contender first,
    Contender second,
    Variant variant,
    boolean chess960,
    Openings openings,
    boolean adjudicating) {
  /** Hears of each finished game, on any thread. */
  interface Listener {
    void onGame(GameRecord game) throws IOException;
  }

  Terms terms() {
    String limits =
        first.control().equals(second.control())
            ? first.control().toString()
            : first.control() + " against " + second.control();
    return new Terms(
        first.toString(),
        second.toString(),
        variant,
        limits + (adjudicating ? ", adjudicated" : ""),
        openings.describe(),
        chess960);
  }

  /** Plays the games of these indices, until they are done or no more are wanted. */
  void play(int[] games, Workers workers, BooleanSupplier wanted, Listener listener)
      throws InterruptedException {
    Iterable<Integer> queue = Workers.queue(games.length);
    workers.run(
        worker -> {
          try (Player one = start(first);
              Player two = start(second)) {
            for (int i : queue) {
              if (!wanted.getAsBoolean()) {
                return;
              }
              listener.onGame(new Referee(games[i], openings, adjudicating).play(one, two));
            }
          }
        });
  }

  /** An engine that can't even start is a mistake in the command, not a lost game. */
  private Player start(Contender contender) throws IOException, InterruptedException {
    Player player = contender.newPlayer(variant, chess960);
    try {
      player.newGame();
      return player;
    } catch (Fault fault) {
      throw new IOException(
          "can't start " + contender.command() + ": " + fault.getMessage(), fault);
    }
  }
}

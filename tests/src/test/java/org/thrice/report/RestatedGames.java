package org.thrice.report;

import org.thrice.notation.PgnGame;
import org.thrice.notation.PgnGame.Sequence;
import org.thrice.review.Game;

/** Lets the fuzzer reach what a review does to a game's own text, without the searches. */
public final class RestatedGames {
  private RestatedGames() {}

  public static PgnGame of(Game game) {
    PgnGame source = game.source();
    Sequence mainLine = Variations.restate(source.mainLine(), game.start());
    return new PgnGame(source.line(), source.tags(), mainLine, source.result());
  }
}

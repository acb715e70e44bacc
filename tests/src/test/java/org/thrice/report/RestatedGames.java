package org.thrice.report;

import java.util.ArrayList;
import java.util.List;
import org.thrice.Position;
import org.thrice.notation.PgnGame;
import org.thrice.notation.PgnGame.Ply;
import org.thrice.notation.PgnGame.Sequence;
import org.thrice.review.Game;

/** Lets the fuzzer reach what a review does to a game's own text, without the searches. */
public final class RestatedGames {
  private RestatedGames() {}

  public static PgnGame of(Game game) {
    PgnGame source = game.source();
    List<Position> positions = game.positions();
    List<Ply> plies = new ArrayList<>();
    for (Ply ply : source.mainLine().plies()) {
      Position before = positions.get(plies.size());
      List<String> comments = new ArrayList<>(ply.comments());
      List<Sequence> variations = new ArrayList<>();
      Variations.restate(ply, before, variations, comments);
      String san = before.san(game.moves().get(plies.size()));
      plies.add(new Ply(san, ply.line(), ply.glyphs(), comments, variations));
    }
    Sequence mainLine = new Sequence(source.mainLine().comments(), plies);
    return new PgnGame(source.line(), source.tags(), mainLine, source.result());
  }
}

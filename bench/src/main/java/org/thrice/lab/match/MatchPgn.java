package org.thrice.lab.match;

import java.util.List;
import org.thrice.Position;
import org.thrice.game.Game;

/** A match's games as PGN. */
final class MatchPgn {

  private static final List<String> RESULTS = List.of("0-1", "1/2-1/2", "1-0");

  private MatchPgn() {}

  static Game of(Terms terms, GameRecord game) {
    Position position = start(terms, game);
    for (String move : game.moves()) {
      position = position.play(move);
    }
    return Game.leadingTo(position)
        .withTag("Event", "Thrice lab match, " + terms.limits())
        .withTag("Round", Integer.toString(game.index() + 1))
        .withTag("White", game.isFirstWhite() ? terms.first() : terms.second())
        .withTag("Black", game.isFirstWhite() ? terms.second() : terms.first())
        .withTag(
            "Termination",
            game.fault()
                .map(MatchPgn::termination)
                .orElse(game.ending().equals(Referee.ADJUDICATED) ? "adjudication" : "normal"))
        .withResult(RESULTS.get(game.whiteHalfPoints()));
  }

  /** A match of format 1 may have been played from Chess960 starts without saying so. */
  private static Position start(Terms terms, GameRecord game) {
    Position declared = Position.fromFen(game.fen(), terms.variant(), terms.chess960());
    Position chess960 = Position.fromFen(game.fen(), terms.variant(), true);
    return declared.castlingRooks().equals(chess960.castlingRooks()) ? declared : chess960;
  }

  private static String termination(Fault.Kind fault) {
    return switch (fault) {
      case CRASH, STALL -> "abandoned";
      case ILLEGAL_MOVE -> "rules infraction";
      case TIME_LOSS -> "time forfeit";
    };
  }
}

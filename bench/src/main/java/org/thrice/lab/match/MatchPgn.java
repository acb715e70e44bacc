package org.thrice.lab.match;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.thrice.Position;
import org.thrice.notation.PgnGame;
import org.thrice.notation.PgnWriter;
import org.thrice.review.GameRules;
import org.thrice.review.MoveText;

/** A match's games as PGN. */
final class MatchPgn {

  private static final List<String> RESULTS = List.of("0-1", "1/2-1/2", "1-0");

  private MatchPgn() {}

  static String of(Terms terms, GameRecord game) {
    Position position = Position.fromFen(game.fen(), terms.variant(), false);
    int firstPly = MoveText.pliesBefore(position);
    List<String> moves = new ArrayList<>();
    for (String move : game.moves()) {
      moves.add(position.san(position.parseMove(move)));
      position = position.play(move);
    }
    String result = RESULTS.get(game.whiteHalfPoints());
    return PgnWriter.format(
        new PgnGame(1, tags(terms, game), PgnGame.Sequence.of(moves), result), firstPly);
  }

  private static Map<String, String> tags(Terms terms, GameRecord game) {
    Map<String, String> tags = new LinkedHashMap<>();
    tags.put("Event", "Thrice lab match, " + terms.pace());
    tags.put("Site", "?");
    tags.put("Date", "????.??.??");
    tags.put("Round", Integer.toString(game.index() + 1));
    tags.put("White", game.isFirstWhite() ? terms.first() : terms.second());
    tags.put("Black", game.isFirstWhite() ? terms.second() : terms.first());
    tags.put("Result", RESULTS.get(game.whiteHalfPoints()));
    tags.put("Variant", new GameRules(terms.variant(), false).tag());
    tags.put("FEN", game.fen());
    tags.put("SetUp", "1");
    tags.put("Termination", game.fault().map(MatchPgn::termination).orElse("normal"));
    return tags;
  }

  private static String termination(Fault.Kind fault) {
    return switch (fault) {
      case CRASH, STALL -> "abandoned";
      case ILLEGAL_MOVE -> "rules infraction";
      case TIME_LOSS -> "time forfeit";
    };
  }
}

package org.thrice.lab.match;

import java.util.List;
import org.thrice.Position;
import org.thrice.Side;

/** A match's games as PGN. */
final class MatchPgn {
  private static final int LINE_LENGTH = 79;
  private static final List<String> RESULTS = List.of("0-1", "1/2-1/2", "1-0");

  private final StringBuilder text = new StringBuilder();
  private int lineStart;

  private MatchPgn() {}

  static String of(Terms terms, GameRecord game) {
    MatchPgn pgn = new MatchPgn();
    pgn.tags(terms, game);
    pgn.moves(terms, game);
    return pgn.text.append("\n\n").toString();
  }

  private void tags(Terms terms, GameRecord game) {
    tag("Event", "Thrice lab match, " + terms.pace());
    tag("Site", "?");
    tag("Date", "????.??.??");
    tag("Round", Integer.toString(game.index() + 1));
    tag("White", game.isFirstWhite() ? terms.first() : terms.second());
    tag("Black", game.isFirstWhite() ? terms.second() : terms.first());
    tag("Result", RESULTS.get(game.whiteHalfPoints()));
    tag(
        "Variant",
        switch (terms.variant()) {
          case THREE_CHECK -> "Three-check";
          case FIVE_CHECK -> "5check";
          case CHESS -> "Standard";
        });
    tag("FEN", game.fen());
    tag("SetUp", "1");
    tag("Termination", game.fault().map(MatchPgn::termination).orElse("normal"));
    lineStart = text.append('\n').length();
  }

  private static String termination(Fault.Kind fault) {
    return switch (fault) {
      case CRASH, STALL -> "abandoned";
      case ILLEGAL_MOVE -> "rules infraction";
      case TIME_LOSS -> "time forfeit";
    };
  }

  private void moves(Terms terms, GameRecord game) {
    Position position = Position.fromFen(game.fen(), terms.variant(), false);
    boolean first = true;
    for (String move : game.moves()) {
      boolean white = position.sideToMove() == Side.WHITE;
      String number = white || first ? position.moveNumber() + (white ? ". " : "... ") : "";
      word(number + position.san(position.parseMove(move)));
      position = position.play(move);
      first = false;
    }
    word(RESULTS.get(game.whiteHalfPoints()));
  }

  private void tag(String name, String value) {
    String escaped = value.replace("\\", "\\\\").replace("\"", "\\\"");
    text.append('[').append(name).append(" \"").append(escaped).append("\"]\n");
  }

  private void word(String word) {
    if (text.length() - lineStart + word.length() >= LINE_LENGTH) {
      lineStart = text.append('\n').length();
    }
    text.append(text.length() > lineStart ? " " : "").append(word);
  }
}

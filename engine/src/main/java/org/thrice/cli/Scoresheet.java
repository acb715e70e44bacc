package org.thrice.cli;

import java.time.LocalDate;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.thrice.Move;
import org.thrice.Outcome;
import org.thrice.Position;
import org.thrice.Side;
import org.thrice.notation.PgnGame;
import org.thrice.notation.PgnWriter;
import org.thrice.report.Wording;
import org.thrice.review.GameRules;
import org.thrice.review.MoveText;

/** The record of a game that is being played. */
final class Scoresheet {
  private final Map<String, String> tags = new LinkedHashMap<>();
  private final List<Position> positions = new ArrayList<>();
  private final List<Move> moves = new ArrayList<>();
  private @Nullable Side resigned;

  Scoresheet(Position start, String white, String black) {
    positions.add(start);
    DateTimeFormatter date = DateTimeFormatter.ofPattern("uuuu.MM.dd", Locale.ROOT);
    tags.put("Event", "Casual game");
    tags.put("Site", "?");
    tags.put("Date", LocalDate.now(ZoneId.systemDefault()).format(date));
    tags.put("Round", "-");
    tags.put("White", white);
    tags.put("Black", black);
    tags.put("Result", "*");
    tags.put("Variant", new GameRules(start.variant(), start.isChess960()).tag());
    if (!start.equals(Position.start(start.variant()))) {
      tags.put("SetUp", "1");
      tags.put("FEN", start.fen());
    }
  }

  Position position() {
    return positions.get(moves.size());
  }

  int plies() {
    return moves.size();
  }

  void play(Move move) {
    positions.add(position().play(move));
    moves.add(move);
  }

  void resign(Side side) {
    resigned = side;
  }

  /** Goes back to a side's last turn, but not before a given ply; returns whether there was one. */
  boolean takeBack(Side side, int earliestPly) {
    for (int ply = moves.size() - 1; ply >= earliestPly; ply--) {
      if (positions.get(ply).sideToMove() == side) {
        moves.subList(ply, moves.size()).clear();
        positions.subList(ply + 1, positions.size()).clear();
        resigned = null;
        return true;
      }
    }
    return false;
  }

  /** Returns how the game has ended, if it has. */
  Optional<String> ending() {
    return resigned != null
        ? Optional.of(Wording.side(resigned) + " resigns")
        : position().outcome().map(end -> Wording.outcome(end, position().variant()));
  }

  String result() {
    if (resigned != null) {
      return resigned == Side.WHITE ? "0-1" : "1-0";
    }
    return position().outcome().map(Outcome::result).orElse("*");
  }

  String pgn() {
    Position start = positions.get(0);
    tags.put("Result", result());
    PgnGame game = new PgnGame(1, tags, PgnGame.Sequence.of(MoveText.san(start, moves)), result());
    return PgnWriter.format(game, MoveText.pliesBefore(start));
  }
}

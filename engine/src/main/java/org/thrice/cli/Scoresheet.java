package org.thrice.cli;

import java.time.LocalDate;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.thrice.Move;
import org.thrice.Position;
import org.thrice.Side;
import org.thrice.game.Game;
import org.thrice.report.Wording;

/** The record of a game that is being played. */
final class Scoresheet {
  private static final DateTimeFormatter DATE =
      DateTimeFormatter.ofPattern("uuuu.MM.dd", Locale.ROOT);

  private final String date = LocalDate.now(ZoneId.systemDefault()).format(DATE);
  private final String white;
  private final String black;

  /** The position that the players began from, and the one after each of their moves. */
  private final List<Position> positions = new ArrayList<>();

  private @Nullable Side resigned;

  Scoresheet(Position start, String white, String black) {
    positions.add(start);
    this.white = white;
    this.black = black;
  }

  Position position() {
    return positions.get(positions.size() - 1);
  }

  void play(Move move) {
    positions.add(position().play(move));
  }

  void resign(Side side) {
    resigned = side;
  }

  /** Goes back to a side's last turn, and returns whether there was one. */
  boolean takeBack(Side side) {
    for (int ply = positions.size() - 2; ply >= 0; ply--) {
      if (positions.get(ply).sideToMove() == side) {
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

  Game game() {
    Game game =
        Game.leadingTo(position())
            .withTag("Event", "Casual game")
            .withTag("Date", date)
            .withTag("Round", "-")
            .withTag("White", white)
            .withTag("Black", black);
    return resigned == null ? game : game.withResult(resigned == Side.WHITE ? "0-1" : "1-0");
  }
}

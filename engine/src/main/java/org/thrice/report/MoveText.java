package org.thrice.report;

import java.util.List;
import java.util.StringJoiner;
import org.thrice.Move;
import org.thrice.Position;
import org.thrice.Side;
import org.thrice.notation.Names;
import org.thrice.review.Step;

/** Moves as players write them: in SAN, with their numbers. */
public final class MoveText {
  private MoveText() {}

  /** Returns {@code 12.} or {@code 12...} for the move to be played. */
  public static String number(Position position) {
    return Names.moveNumber(position.moveNumber(), position.sideToMove() == Side.WHITE);
  }

  /** Returns {@code 12... Nf6 13. e5 Nd5}. */
  public static String numbered(Position start, List<Move> line) {
    return numbered(Step.along(start, line));
  }

  /** Numbers moves that follow one another. */
  public static String numbered(List<Step> steps) {
    if (steps.isEmpty()) {
      return "";
    }
    Position start = steps.get(0).before();
    int plies = 2 * (start.moveNumber() - 1) + (start.sideToMove() == Side.WHITE ? 0 : 1);
    return numbered(plies, steps.stream().map(Step::san).toList());
  }

  /** Numbers moves in SAN that come after so many half-moves of a game. */
  static String numbered(int pliesBefore, List<String> line) {
    StringJoiner words = new StringJoiner(" ");
    int ply = pliesBefore;
    for (String san : line) {
      if (ply == pliesBefore || ply % 2 == 0) {
        words.add(Names.moveNumber(ply / 2 + 1, ply % 2 == 0));
      }
      words.add(san);
      ply++;
    }
    return words.toString();
  }

  /** Returns the moves of a line. */
  public static List<String> san(Position start, List<Move> line) {
    return Step.along(start, line).stream().map(Step::san).toList();
  }
}

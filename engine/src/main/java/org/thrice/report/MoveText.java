package org.thrice.report;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import org.thrice.Move;
import org.thrice.Position;
import org.thrice.Side;
import org.thrice.notation.Names;

/** Moves as players write them: in SAN, with their numbers. */
public final class MoveText {
  private MoveText() {}

  /** Returns {@code 12.} or {@code 12...} for the move to be played. */
  public static String number(Position position) {
    return Names.moveNumber(position.moveNumber(), position.sideToMove() == Side.WHITE);
  }

  /** Returns {@code 12... Nf6 13. e5 Nd5}. */
  public static String numbered(Position start, List<Move> line) {
    StringJoiner words = new StringJoiner(" ");
    Position position = start;
    for (Move move : line) {
      if (words.length() == 0 || position.sideToMove() == Side.WHITE) {
        words.add(number(position));
      }
      words.add(position.san(move));
      position = position.play(move);
    }
    return words.toString();
  }

  /** Returns the moves of a line. */
  public static List<String> san(Position start, List<Move> line) {
    List<String> words = new ArrayList<>();
    Position position = start;
    for (Move move : line) {
      words.add(position.san(move));
      position = position.play(move);
    }
    return words;
  }
}

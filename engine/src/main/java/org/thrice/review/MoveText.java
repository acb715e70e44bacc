package org.thrice.review;

import java.util.ArrayList;
import java.util.List;
import org.thrice.Move;
import org.thrice.Position;
import org.thrice.Side;
import org.thrice.notation.PgnWriter;

/** Moves as players write them: in SAN, with their numbers. */
public final class MoveText {
  private MoveText() {}

  /** Returns the half-moves of the game before a position. */
  public static int pliesBefore(Position position) {
    return 2 * (position.moveNumber() - 1) + (position.sideToMove() == Side.WHITE ? 0 : 1);
  }

  /** Returns {@code 12.} or {@code 12...} for the move to be played. */
  public static String number(Position position) {
    return PgnWriter.moveNumber(pliesBefore(position));
  }

  /** Returns {@code 12... Nf6}. */
  public static String numbered(Position position, Move move) {
    return number(position) + " " + position.san(move);
  }

  /** Returns {@code 12... Nf6 13. e5 Nd5}. */
  public static String numbered(Position start, List<Move> line) {
    List<String> words = new ArrayList<>();
    int ply = pliesBefore(start);
    for (String san : san(start, line)) {
      words.add(words.isEmpty() || ply % 2 == 0 ? PgnWriter.moveNumber(ply) + " " + san : san);
      ply++;
    }
    return String.join(" ", words);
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

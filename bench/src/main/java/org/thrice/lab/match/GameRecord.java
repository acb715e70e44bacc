package org.thrice.lab.match;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * One game of a match. Games 2n and 2n + 1 share an opening; the first engine is White in the even.
 *
 * @param ending the name of an {@code Ending} or of a {@link Fault.Kind}, or {@link
 *     Referee#ADJUDICATED}
 * @param details what went wrong, after a fault
 * @param moves in UCI
 */
public record GameRecord(
    int index, int whiteHalfPoints, String ending, String details, String fen, List<String> moves) {
  private static final int FIELDS = 6;

  boolean isFirstWhite() {
    return index % 2 == 0;
  }

  public int firstHalfPoints() {
    return isFirstWhite() ? whiteHalfPoints : 2 - whiteHalfPoints;
  }

  Optional<Fault.Kind> fault() {
    return Arrays.stream(Fault.Kind.values()).filter(kind -> kind.name().equals(ending)).findAny();
  }

  /** Returns the fields, a line each. */
  String format() {
    return String.join(
        "\n",
        Integer.toString(index),
        Integer.toString(whiteHalfPoints),
        ending,
        details.replace('\n', ' '),
        fen,
        String.join(" ", moves));
  }

  static GameRecord parse(String text) {
    String[] fields = text.split("\n", -1);
    if (fields.length != FIELDS || !fields[0].matches("\\d{1,9}") || !fields[1].matches("[012]")) {
      throw new IllegalArgumentException("a game's record is malformed");
    }
    List<String> moves = fields[5].isEmpty() ? List.of() : List.of(fields[5].split(" ", -1));
    return new GameRecord(
        Integer.parseInt(fields[0]),
        Integer.parseInt(fields[1]),
        fields[2],
        fields[3],
        fields[4],
        moves);
  }
}

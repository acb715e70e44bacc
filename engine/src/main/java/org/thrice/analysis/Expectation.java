package org.thrice.analysis;

import java.util.List;
import org.thrice.Move;
import org.thrice.game.EpdRecord;

/**
 * What a test position asks for.
 *
 * @param best EPD's {@code bm}: one of these is to be played, unless there are none
 * @param avoid EPD's {@code am}: none of these is to be played
 */
public record Expectation(List<Move> best, List<Move> avoid) {
  public static final Expectation NONE = new Expectation(List.of(), List.of());

  /** Throws {@link org.thrice.IllegalMoveException} if the record names an illegal move. */
  public static Expectation of(EpdRecord record) {
    return new Expectation(record.moves("bm"), record.moves("am"));
  }

  public boolean isMetBy(Move move) {
    return (best.isEmpty() || best.contains(move)) && !avoid.contains(move);
  }
}

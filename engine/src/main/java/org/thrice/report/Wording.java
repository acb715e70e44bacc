package org.thrice.report;

import java.util.Locale;
import java.util.OptionalDouble;
import org.thrice.Outcome;
import org.thrice.Position;
import org.thrice.Score;
import org.thrice.Side;
import org.thrice.Variant;

/** The words for scores, sides and endings that all reports share. */
public final class Wording {
  private Wording() {}

  public static String side(Side side) {
    return side == Side.WHITE ? "White" : "Black";
  }

  /** Returns a constant's name for JSON or a page's classes: {@code blunder}. */
  public static String lowerCase(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT);
  }

  /** Returns {@code 1 move} or {@code 3 moves}. */
  public static String count(long number, String noun) {
    return number + " " + noun + (number == 1 ? "" : "s");
  }

  /** Returns {@code 85%}, or a dash for none. */
  public static String percent(OptionalDouble share) {
    return share.isPresent() ? Math.round(share.getAsDouble()) + "%" : "-";
  }

  /** Returns how a game ended: {@code White wins by the third check}. */
  public static String outcome(Outcome outcome, Variant variant) {
    String cause =
        switch (outcome.reason()) {
          case LAST_CHECK -> variant == Variant.FIVE_CHECK ? "the fifth check" : "the third check";
          case CHECKMATE -> "checkmate";
          case STALEMATE -> "stalemate";
          case INSUFFICIENT_MATERIAL -> "lack of material";
          case FIFTY_MOVES -> "the fifty-move rule";
          case REPETITION -> "repetition";
        };
    return outcome.winner().map(winner -> side(winner) + " wins").orElse("Drawn") + " by " + cause;
  }

  /** Returns whose turn it is, or how the game ended. */
  public static String state(Position position) {
    String turn =
        side(position.sideToMove()) + " to move" + (position.inCheck() ? ", in check" : "");
    return position.outcome().map(end -> outcome(end, position.variant())).orElse(turn);
  }

  /** Returns {@code +0.35}, or {@code #-3} for a forced loss in three moves. */
  public static String score(Score score) {
    return score.isMate() ? "#" + score.value() : pawns(score.value());
  }

  public static String pawns(int centipawns) {
    return centipawns == 0 ? "0.00" : format("%+.2f", centipawns / 100.0);
  }

  /** Formats in the same way in every locale. */
  @SuppressWarnings("AnnotateFormatMethod")
  public static String format(String pattern, Object... values) {
    return String.format(Locale.ROOT, pattern, values);
  }
}

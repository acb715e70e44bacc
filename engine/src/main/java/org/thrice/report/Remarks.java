package org.thrice.report;

import java.util.regex.Pattern;
import org.thrice.Side;
import org.thrice.analysis.Assessment;
import org.thrice.review.GameReview;
import org.thrice.review.Judgement;
import org.thrice.review.ReviewedMove;

/** What a review says of games and moves, in the same words on a terminal, in PGN and in HTML. */
public final class Remarks {
  private static final Pattern OWN =
      Pattern.compile(
          "(?:Inaccuracy|Mistake|Blunder)\\. (?:(?:Misses|Allows) a win in \\d++\\. ){0,2}"
              + "(?:Costs a check\\. )?\\S++ was best\\.");

  private Remarks() {}

  /** Returns why a move was bad and what was better, or nothing for a good one. */
  public static String on(ReviewedMove move) {
    if (move.judgement().isEmpty()) {
      return "";
    }
    String name = Wording.lowerCase(move.judgement().get());
    Assessment before = move.before();
    return Character.toUpperCase(name.charAt(0))
        + name.substring(1)
        + ". "
        + (move.missedWin() ? "Misses a win in " + before.score().value() + ". " : "")
        + (move.allowedWin() ? "Allows a win in " + move.after().score().value() + ". " : "")
        + (move.costCheck() ? "Costs a check. " : "")
        + before.position().san(before.bestLine().get(0))
        + " was best.";
  }

  /** Tells whether a comment is one that {@link #on} wrote. */
  public static boolean isOwn(String comment) {
    return OWN.matcher(comment).matches();
  }

  /** Returns the move in SAN, with {@code ?!}, {@code ?} or {@code ??} if it was bad. */
  public static String marked(ReviewedMove move) {
    return move.san() + move.judgement().map(Remarks::mark).orElse("");
  }

  /** Returns a score from White's side, or the result once the game is over. */
  public static String worth(Assessment assessment) {
    return assessment.bestLine().isEmpty()
        ? assessment.position().outcome().orElseThrow().result()
        : Wording.score(assessment.scoreFor(Side.WHITE));
  }

  /** Returns {@code 1-0, 24 moves. White wins by checkmate.} */
  public static String ending(GameReview review) {
    return review.game().result()
        + ", "
        + Wording.count((review.game().mainLine().plies().size() + 1) / 2, "move")
        + "."
        + review
            .outcome()
            .map(end -> " " + Wording.outcome(end, review.game().start().variant()) + ".")
            .orElse("");
  }

  private static String mark(Judgement judgement) {
    return switch (judgement) {
      case INACCURACY -> "?!";
      case MISTAKE -> "?";
      case BLUNDER -> "??";
    };
  }
}

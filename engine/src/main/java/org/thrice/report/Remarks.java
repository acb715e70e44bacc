package org.thrice.report;

import java.util.Optional;
import org.thrice.Side;
import org.thrice.analysis.Assessment;
import org.thrice.review.GameReview;
import org.thrice.review.Judgement;
import org.thrice.review.ReviewedMove;
import org.thrice.review.Scale;

/** What a review says of games and moves, in the same words on a terminal, in PGN and in HTML. */
public final class Remarks {
  static final String AS_MARKED = ", as marked";

  private Remarks() {}

  /** Returns how bad an error is, why, and what was better. {@link OldReview} knows this form. */
  public static String on(ReviewedMove error) {
    return verdict(error) + explanation(error);
  }

  /** Returns the remark on a move that had the same mark already, so that the mark isn't ours. */
  public static String onMarked(ReviewedMove error) {
    return verdict(error, AS_MARKED) + explanation(error);
  }

  private static String explanation(ReviewedMove error) {
    String best = error.position().san(error.bestMove());
    return " " + Reasons.sentence(error) + " " + best + " was best.";
  }

  /** Returns {@code Blunder: White's chances fall from 62% to 31%.} */
  public static String verdict(ReviewedMove error) {
    return verdict(error, "");
  }

  private static String verdict(ReviewedMove error, String aside) {
    long before = Math.round(error.chancesBefore());
    long after = Math.round(error.chancesAfter());
    return Wording.format(
        "%s: %s's chances %s %d%%.",
        name(error.judgement().orElseThrow()) + aside,
        Wording.side(error.side()),
        after < before ? "fall from " + before + "% to" : "stay at",
        after);
  }

  /** Returns the move in SAN, with {@code ?!}, {@code ?} or {@code ??} if it was bad. */
  public static String marked(ReviewedMove move) {
    return move.san() + move.judgement().map(Judgement::mark).orElse("");
  }

  /** Returns {@code 12... Nf6?} */
  public static String numbered(ReviewedMove move) {
    return MoveText.number(move.position()) + " " + marked(move);
  }

  /** Returns a score from White's side, or the result once the game is over. */
  public static String worth(Assessment assessment) {
    return assessment.isFinished()
        ? assessment.position().outcome().orElseThrow().result()
        : Wording.score(assessment.scoreFor(Side.WHITE));
  }

  /** Returns a score with what it means to one side: {@code -4.20, Black 57%}. */
  public static String worth(Assessment assessment, Scale scale, Side side) {
    long chances = Math.round(scale.chances(assessment, side));
    return worth(assessment) + ", " + Wording.side(side) + " " + chances + "%";
  }

  /** Returns {@code 1-0, 24 moves. White wins by checkmate.} */
  public static String ending(GameReview review) {
    return GameFacts.result(review.game())
        + ", "
        + Wording.count((review.moves().size() + 1) / 2, "move")
        + "."
        + review
            .outcome()
            .map(end -> " " + Wording.outcome(end, review.game().start().variant()) + ".")
            .orElse("");
  }

  /** Returns {@code White leaves theory with 4. a3.} */
  public static Optional<String> theory(GameReview review) {
    return review.leftTheory().stream()
        .mapToObj(review.moves()::get)
        .map(
            move ->
                Wording.format(
                    "%s leaves theory with %s %s.",
                    Wording.side(move.side()), MoveText.number(move.position()), move.san()))
        .findAny();
  }

  static String name(Judgement judgement) {
    return switch (judgement) {
      case INACCURACY -> "Inaccuracy";
      case MISTAKE -> "Mistake";
      case BLUNDER -> "Blunder";
    };
  }
}

package org.thrice.report;

import java.util.Optional;
import java.util.function.Predicate;
import org.thrice.Side;
import org.thrice.review.GameReview;
import org.thrice.review.Judgement;
import org.thrice.review.ReviewedMove;

/** What a game's summary counts for each side. */
enum SummaryRow {
  INACCURACIES("Inaccuracies", "inaccuracies"),
  MISTAKES("Mistakes", "mistakes"),
  BLUNDERS("Blunders", "blunders"),
  MISSED_WINS("Missed wins", "missedWins"),
  ALLOWED_WINS("Allowed wins", "allowedWins"),
  COST_CHECK("Cost a check", "costChecks");

  final String label;
  final String field;

  SummaryRow(String label, String field) {
    this.label = label;
    this.field = field;
  }

  long count(GameReview review, Side side) {
    Predicate<ReviewedMove> kind =
        switch (this) {
          case INACCURACIES -> judged(Judgement.INACCURACY);
          case MISTAKES -> judged(Judgement.MISTAKE);
          case BLUNDERS -> judged(Judgement.BLUNDER);
          case MISSED_WINS -> ReviewedMove::missedWin;
          case ALLOWED_WINS -> ReviewedMove::allowedWin;
          case COST_CHECK -> ReviewedMove::costCheck;
        };
    return review.count(side, kind);
  }

  private static Predicate<ReviewedMove> judged(Judgement judgement) {
    return move -> move.judgement().equals(Optional.of(judgement));
  }
}

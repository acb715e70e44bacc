package org.thrice.report;

import org.thrice.review.GameReview;
import org.thrice.review.Origin;

/** Reviews in one format. Its text is the opening, a piece for each game, and the closing. */
public interface ReviewReport {
  default String opening() {
    return "";
  }

  /** Is called for the games in the order of the input. */
  String game(GameReview review, Origin origin);

  default String closing() {
    return "";
  }
}

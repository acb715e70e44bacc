package org.thrice.report;

import java.util.List;
import org.thrice.Side;
import org.thrice.review.GameReview;
import org.thrice.review.PlayerSummary;

/** A row of the table that sums up a game for people. */
public record SummaryRow(String label, String white, String black) {
  public static List<SummaryRow> of(GameReview review) {
    PlayerSummary white = review.summary(Side.WHITE);
    PlayerSummary black = review.summary(Side.BLACK);
    return List.of(
        new SummaryRow(
            "Accuracy", Wording.percent(white.accuracy()), Wording.percent(black.accuracy())),
        counts("Inaccuracies", white.inaccuracies(), black.inaccuracies()),
        counts("Mistakes", white.mistakes(), black.mistakes()),
        counts("Blunders", white.blunders(), black.blunders()),
        counts("Missed wins", white.missedWins(), black.missedWins()),
        counts("Allowed wins", white.allowedWins(), black.allowedWins()),
        counts("Cost a check", white.costChecks(), black.costChecks()));
  }

  private static SummaryRow counts(String label, long white, long black) {
    return new SummaryRow(label, Long.toString(white), Long.toString(black));
  }
}

package org.thrice.report;

import org.thrice.Side;
import org.thrice.io.Printable;
import org.thrice.review.GameReview;
import org.thrice.review.Judgement;
import org.thrice.review.MoveText;
import org.thrice.review.ReviewedMove;

/** A game's summary for a terminal: a table for the two sides, and each bad move. */
public final class ReviewText {
  private ReviewText() {}

  public static String of(GameReview review, Origin origin, Style style) {
    String players = review.player(Side.WHITE) + " - " + review.player(Side.BLACK);
    StringBuilder text = new StringBuilder();
    text.append(style.bold("Game " + origin.number() + ": " + Printable.of(players)))
        .append(style.faint(" (" + Printable.of(origin.place()) + ")"))
        .append('\n')
        .append(Remarks.ending(review))
        .append("\n\n")
        .append(row("", "White", "Black"))
        .append(
            row(
                "Accuracy",
                Remarks.accuracy(review, Side.WHITE),
                Remarks.accuracy(review, Side.BLACK)));
    for (SummaryRow tally : SummaryRow.values()) {
      text.append(
          row(tally.label, tally.count(review, Side.WHITE), tally.count(review, Side.BLACK)));
    }
    StringBuilder errors = new StringBuilder();
    for (ReviewedMove move : review.moves()) {
      move.judgement().ifPresent(judgement -> errors.append(error(move, judgement, style)));
    }
    return text + "\n" + errors + (errors.isEmpty() ? "" : "\n");
  }

  private static String row(String label, Object white, Object black) {
    return Wording.format("  %-12s %6s %6s\n", label, white, black);
  }

  private static String error(ReviewedMove move, Judgement judgement, Style style) {
    String colour =
        switch (judgement) {
          case INACCURACY -> "36";
          case MISTAKE -> "33";
          case BLUNDER -> "31";
        };
    String played = MoveText.number(move.before().position()) + " " + Remarks.marked(move);
    return Wording.format(
        "  %s %6s -> %-6s %s\n",
        style.paint(colour, Wording.format("%-14s", played)),
        Remarks.worth(move.before()),
        Remarks.worth(move.after()),
        Remarks.on(move));
  }
}

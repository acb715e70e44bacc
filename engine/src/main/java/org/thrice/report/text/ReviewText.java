package org.thrice.report.text;

import org.thrice.Side;
import org.thrice.io.Printable;
import org.thrice.report.MoveText;
import org.thrice.report.Origin;
import org.thrice.report.Remarks;
import org.thrice.report.ReviewReport;
import org.thrice.report.SummaryRow;
import org.thrice.report.Wording;
import org.thrice.review.GameReview;
import org.thrice.review.Judgement;
import org.thrice.review.ReviewedMove;

/** A game's summary for a terminal: a table for the two sides, and each bad move. */
public record ReviewText(Style style) implements ReviewReport {
  @Override
  public String game(GameReview review, Origin origin) {
    String players = review.summary(Side.WHITE).name() + " - " + review.summary(Side.BLACK).name();
    StringBuilder text = new StringBuilder();
    text.append(style.bold("Game " + origin.number() + ": " + Printable.of(players)))
        .append(style.faint(" (" + Printable.of(origin.place()) + ")"))
        .append('\n')
        .append(Remarks.ending(review))
        .append("\n\n")
        .append(row(new SummaryRow("", "White", "Black")));
    SummaryRow.of(review).forEach(row -> text.append(row(row)));
    StringBuilder errors = new StringBuilder();
    for (ReviewedMove move : review.moves()) {
      move.judgement().ifPresent(judgement -> errors.append(error(move, judgement)));
    }
    return text + "\n" + errors + (errors.isEmpty() ? "" : "\n");
  }

  private static String row(SummaryRow row) {
    return Wording.format("  %-12s %6s %6s\n", row.label(), row.white(), row.black());
  }

  private String error(ReviewedMove move, Judgement judgement) {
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

package org.thrice.report.text;

import java.util.List;
import java.util.stream.Stream;
import org.thrice.Move;
import org.thrice.Side;
import org.thrice.analysis.Assessment;
import org.thrice.io.Printable;
import org.thrice.report.MoveText;
import org.thrice.report.Reasons;
import org.thrice.report.Remarks;
import org.thrice.report.ReviewReport;
import org.thrice.report.SummaryRow;
import org.thrice.report.Wording;
import org.thrice.review.GameReview;
import org.thrice.review.Origin;
import org.thrice.review.ReviewedMove;

/** A game's review for a terminal: its turning points, a table, and the other errors. */
public record ReviewText(Style style) implements ReviewReport {
  @Override
  public String game(GameReview review, Origin origin) {
    String players = review.summary(Side.WHITE).name() + " - " + review.summary(Side.BLACK).name();
    List<ReviewedMove> turning = review.turningPoints().stream().map(review.moves()::get).toList();
    StringBuilder text = new StringBuilder();
    text.append(style.bold("Game " + origin.number() + ": " + Printable.of(players)))
        .append(style.faint(" (" + Printable.of(origin.place()) + ")"))
        .append('\n')
        .append(Remarks.ending(review))
        .append(Remarks.theory(review).map(theory -> " " + theory).orElse(""))
        .append("\n\n")
        .append(section("Turning points", turning.stream()))
        .append(row(new SummaryRow("", "White", "Black")));
    SummaryRow.of(review).forEach(row -> text.append(row(row)));
    Stream<ReviewedMove> others = review.moves().stream().filter(move -> !turning.contains(move));
    return text.append('\n')
        .append(section(turning.isEmpty() ? "Errors" : "Other errors", others))
        .append(section("In the variations", review.sideMoves().values().stream()))
        .toString();
  }

  private static String row(SummaryRow row) {
    return Wording.format("  %-12s %6s %6s\n", row.label(), row.white(), row.black());
  }

  private String section(String title, Stream<ReviewedMove> moves) {
    List<String> errors = moves.filter(ReviewedMove::isError).map(this::error).toList();
    return errors.isEmpty() ? "" : style.bold(title) + "\n" + String.join("", errors) + "\n";
  }

  private String error(ReviewedMove move) {
    String colour =
        switch (move.judgement().orElseThrow()) {
          case INACCURACY -> "36";
          case MISTAKE -> "33";
          case BLUNDER -> "31";
        };
    return Wording.format(
        "  %s  %s\n    %s\n%s%s",
        style.paint(colour, Remarks.numbered(move)),
        Remarks.verdict(move),
        Reasons.sentence(move),
        line("Better:    ", move, move.before().shownLine(), move.before()),
        line("Refutation:", move, move.refutation(), move.after()));
  }

  private String line(String label, ReviewedMove move, List<Move> line, Assessment worth) {
    String score = Remarks.worth(worth, move.scale(), move.side());
    String moves = MoveText.numbered(move.position(), line);
    return "    " + style.faint(label + " " + moves + " (" + score + ")") + "\n";
  }
}

package org.thrice.report;

import java.util.List;
import org.thrice.review.Origin;

/** Findings about a player, in words that any format can lay out. */
public record Table(String title, List<String> headings, List<Row> rows) {
  /**
   * One finding.
   *
   * @param depth in a tree of rows
   * @param note may be empty
   */
  public record Row(
      int depth, String label, List<String> cells, String note, List<Citation> citations) {}

  /** A game, and in it the half-move with this number, counted from 1; or 0 and no move. */
  public record Citation(Origin game, int halfMove, String move) {
    /** Returns the link to the position before the move, or else the game's file and line. */
    public String place() {
      return game.link()
          .map(link -> halfMove == 0 ? link : GameFacts.linkAfter(link, halfMove - 1))
          .orElse(game.place());
    }
  }
}

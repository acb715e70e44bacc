package org.thrice.report.text;

import java.util.List;
import java.util.stream.Collectors;
import org.thrice.Position;
import org.thrice.Side;
import org.thrice.explore.MoveTree;
import org.thrice.game.Comment;
import org.thrice.game.Game;
import org.thrice.io.Printable;
import org.thrice.report.GameFacts;
import org.thrice.report.MoveText;
import org.thrice.review.Step;

/** An analysis board, for people to read. */
public final class ExploreText {
  /** As many of the last moves as fit on a line. */
  private static final int RECENT_PLIES = 8;

  private ExploreText() {}

  /** Returns the board, the moves that led to it with their comments, and those that follow. */
  public static String place(MoveTree tree, Side bottom, Style style) {
    Position position = tree.position();
    StringBuilder text = new StringBuilder("\n" + BoardText.of(position, bottom, style) + "\n");
    if (!position.history().isEmpty()) {
      String label = tree.isOnMainLine() ? "Main line: " : "Variation: ";
      text.append(style.faint(label)).append(recentMoves(position)).append('\n');
    }
    for (Comment comment : tree.comments()) {
      text.append(style.faint("Comment: ")).append(Printable.of(comment.text())).append('\n');
    }
    if (!tree.continuations().isEmpty()) {
      text.append(style.faint("Next: ") + MoveText.number(position) + " ")
          .append(AnalysisText.anyOf(position, tree.continuations()))
          .append('\n');
    }
    return text.toString();
  }

  /** Returns {@code Anna - Ben, 1-0}. */
  public static String title(Game game) {
    return GameFacts.players(game) + ", " + GameFacts.result(game);
  }

  public static String legalMoves(Position position) {
    return position.legalMoves().stream()
        .map(position::san)
        .sorted()
        .collect(Collectors.joining(" ", "", "\n"));
  }

  private static String recentMoves(Position position) {
    List<Step> steps = Step.along(position.origin(), position.history());
    return MoveText.numbered(steps.subList(Math.max(0, steps.size() - RECENT_PLIES), steps.size()));
  }
}

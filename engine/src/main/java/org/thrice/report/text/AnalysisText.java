package org.thrice.report.text;

import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import org.thrice.Line;
import org.thrice.Move;
import org.thrice.Position;
import org.thrice.SearchResult;
import org.thrice.Side;
import org.thrice.Wdl;
import org.thrice.analysis.Assessment;
import org.thrice.analysis.Expectation;
import org.thrice.analysis.Explanation;
import org.thrice.io.Printable;
import org.thrice.report.MoveText;
import org.thrice.report.Wording;

/** An analysis for people to read. Scores and chances are from White's side. */
public final class AnalysisText {
  private AnalysisText() {}

  /** Returns the board and its FEN, under the name that its file gave it. */
  public static String position(Position position, Optional<String> id, Style style) {
    return id.map(name -> style.bold(Printable.of(name)) + "\n").orElse("")
        + BoardText.of(position, Side.WHITE, style)
        + style.faint(position.fen())
        + "\n\n";
  }

  /** Says whether a test position was solved, and what it asked for. */
  public static String mark(Position position, Expectation expected, boolean solved, Style style) {
    StringJoiner asked = new StringJoiner(", ");
    if (!expected.best().isEmpty()) {
      asked.add("play " + anyOf(position, expected.best()));
    }
    if (!expected.avoid().isEmpty()) {
      asked.add("don't play " + anyOf(position, expected.avoid()));
    }
    return style.bold((solved ? "Solved: " : "Not solved: ") + asked) + "\n";
  }

  /** Returns the best lines under a heading, and the search's statistics. */
  public static String lines(Position position, SearchResult result, Style style) {
    StringBuilder text = new StringBuilder(style.faint(" Score  White  Draw Black  Line"));
    for (Line line : result.lines()) {
      Assessment worth = Assessment.of(position, line);
      Wdl wdl = worth.wdlFor(Side.WHITE);
      long white = Math.round(wdl.win() / 10.0);
      long black = Math.min(100 - white, Math.round(wdl.loss() / 10.0));
      text.append('\n')
          .append(style.bold(Wording.format("%6s", Wording.score(worth.scoreFor(Side.WHITE)))))
          .append(Wording.format("  %4d%% %4d%% %4d%%  ", white, 100 - white - black, black))
          .append(line(worth));
    }
    String statistics =
        Wording.format(
            "Depth %d, %,d nodes in %.1f s",
            result.bestLine().depth(), result.nodes(), result.elapsed().toMillis() / 1e3);
    return text.append('\n').append(style.faint(statistics)).append('\n').toString();
  }

  public static String explanation(Explanation explanation, Style style) {
    Position position = explanation.position();
    StringBuilder text = new StringBuilder("\n");
    text.append(style.bold("Terms of the handcrafted evaluation")).append('\n');
    int sign = position.sideToMove() == Side.WHITE ? 1 : -1;
    explanation
        .terms()
        .forEach(
            (name, value) ->
                text.append(Wording.format("  %-15s %6s\n", name, Wording.pawns(sign * value))));
    return text + threats(explanation, style);
  }

  /** Returns the checks that each side could give now, and what the opponent threatens. */
  public static String threats(Explanation explanation, Style style) {
    return String.join(
        "\n",
        style.bold("Checks at hand"),
        "  White: " + checksAtHand(explanation, Side.WHITE),
        "  Black: " + checksAtHand(explanation, Side.BLACK),
        style.bold("Threat"),
        "  " + threat(explanation) + "\n");
  }

  /** Returns {@code e4 or Nc3}. */
  static String anyOf(Position position, List<Move> moves) {
    return moves.stream().map(position::san).collect(Collectors.joining(" or "));
  }

  private static String checksAtHand(Explanation explanation, Side side) {
    Position position = explanation.position();
    List<String> checks =
        explanation.checksAtHand(side).stream()
            .map(move -> explanation.turnOf(side).orElseThrow().san(move))
            .toList();
    boolean givingCheck = position.inCheck() && side != position.sideToMove();
    String none = givingCheck ? "is giving one now" : "none";
    return checks.isEmpty() ? none : String.join(", ", checks);
  }

  private static String threat(Explanation explanation) {
    Position position = explanation.position();
    String mover = Wording.side(position.sideToMove());
    return explanation
        .threat()
        .map(
            worth ->
                Wording.format(
                    "If %s passed: %s (%s)",
                    mover, line(worth), Wording.score(worth.scoreFor(Side.WHITE))))
        .orElse(position.inCheck() ? mover + " must answer the check" : "none");
  }

  private static String line(Assessment worth) {
    return MoveText.numbered(worth.position(), worth.shownLine());
  }
}

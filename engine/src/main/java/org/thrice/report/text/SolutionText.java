package org.thrice.report.text;

import java.util.stream.Collectors;
import org.thrice.Position;
import org.thrice.Solution;
import org.thrice.analysis.DirectMate;
import org.thrice.report.MoveText;
import org.thrice.report.Wording;

/** A solver's answer, for people to read. */
public final class SolutionText {
  private SolutionText() {}

  public static String of(Position position, Solution solution, Style style) {
    String side = Wording.side(position.sideToMove());
    String text =
        switch (solution.verdict()) {
          case WIN ->
              style.bold(side + " wins in " + moves(solution.winWithin().orElseThrow()) + ".")
                  + "\n"
                  + (solution.firstMoves().size() == 1 ? "Only first move: " : "First moves: ")
                  + solution.firstMoves().stream()
                      .map(position::san)
                      .collect(Collectors.joining(", "))
                  + "\nMain line: "
                  + MoveText.numbered(position, solution.line());
          case NONE -> style.bold(noWin(side, solution.noWinWithin()));
          case UNKNOWN ->
              style.bold("Unknown: the search ended before the answer was complete.")
                  + "\n"
                  + provedSoFar(position, solution);
        };
    String statistics =
        Wording.format(
            "%,d nodes in %.1f s", solution.nodes(), solution.elapsed().toMillis() / 1e3);
    return text + "\n" + style.faint(statistics) + "\n";
  }

  /** Returns one to three lines, without an end to the last. */
  public static String provedSoFar(Position position, Solution solution) {
    String side = Wording.side(position.sideToMove());
    int noWinWithin = solution.noWinWithin();
    if (solution.winWithin().isEmpty()) {
      return noWinWithin == 0 ? "Nothing is proved." : "Proved: " + noWin(side, noWinWithin);
    }
    int winWithin = solution.winWithin().getAsInt();
    return Wording.format(
        "Proved: %s wins %s; other first moves may too.\nLine: %s",
        side,
        winWithin == noWinWithin + 1
            ? "in " + moves(winWithin) + " and no fewer"
            : "in " + (noWinWithin + 1) + " to " + moves(winWithin),
        MoveText.numbered(position, solution.line()));
  }

  /** Says whether a record's {@code dm} holds. */
  public static String mark(DirectMate claim, Solution solution, Style style) {
    String dm = "dm " + claim.moves();
    String text =
        switch (claim.check(solution)) {
          case CONFIRMED -> "Solved: " + dm + " is right";
          case FASTER_WIN -> "Not solved: " + dm + " is wrong, since there is a faster win";
          case NO_SUCH_WIN -> "Not solved: " + dm + " is wrong, since no win is that fast";
          case NOT_SETTLED -> "Not solved: " + dm + " lies beyond --within or a limit";
        };
    return style.bold(text) + "\n";
  }

  private static String noWin(String side, int within) {
    return side + " has no forced win within " + moves(within) + ".";
  }

  private static String moves(int count) {
    return Wording.count(count, "move");
  }
}

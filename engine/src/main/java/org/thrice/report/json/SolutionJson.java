package org.thrice.report.json;

import java.util.List;
import java.util.Optional;
import org.thrice.Move;
import org.thrice.Position;
import org.thrice.Solution;
import org.thrice.report.MoveText;
import org.thrice.report.Wording;

/** A solver's answer as a line of JSON. */
public final class SolutionJson {
  record Win(
      String fen,
      String result,
      int moves,
      List<Move> solutions,
      List<Move> line,
      List<String> san,
      long nodes,
      Optional<String> id,
      Optional<Boolean> solved) {}

  record Other(
      String fen,
      String result,
      Object proved,
      long nodes,
      Optional<String> id,
      Optional<Boolean> solved) {}

  record ProvedNoWin(int noWinWithin) {}

  record ProvedWin(
      int noWinWithin, int winWithin, List<Move> solutions, List<Move> line, List<String> san) {}

  private SolutionJson() {}

  public static String of(
      Position position, Solution found, Optional<String> id, Optional<Boolean> solved) {
    String result = Wording.lowerCase(found.verdict());
    List<String> san = MoveText.san(position, found.line());
    int moves = found.winWithin().orElse(0);
    if (found.verdict() == Solution.Verdict.WIN) {
      return Json.line(
          new Win(
              position.fen(),
              result,
              moves,
              found.firstMoves(),
              found.line(),
              san,
              found.nodes(),
              id,
              solved));
    }
    Record proved =
        moves == 0
            ? new ProvedNoWin(found.noWinWithin())
            : new ProvedWin(found.noWinWithin(), moves, found.firstMoves(), found.line(), san);
    return Json.line(new Other(position.fen(), result, proved, found.nodes(), id, solved));
  }
}

package org.thrice.report;

import com.google.gson.JsonObject;
import java.util.Locale;
import org.thrice.Position;
import org.thrice.Solution;
import org.thrice.review.MoveText;

/** A solver's answer as a line of JSON. */
public final class SolutionJson {
  private SolutionJson() {}

  public static String of(Position position, Solution solution) {
    JsonObject object = new JsonObject();
    object.addProperty("fen", position.fen());
    object.addProperty("result", solution.verdict().name().toLowerCase(Locale.ROOT));
    if (solution.verdict() == Solution.Verdict.WIN) {
      addWin(object, "moves", position, solution);
    } else {
      JsonObject proved = new JsonObject();
      proved.addProperty("noWinWithin", solution.noWinWithin());
      if (solution.winWithin().isPresent()) {
        addWin(proved, "winWithin", position, solution);
      }
      object.add("proved", proved);
    }
    object.addProperty("nodes", solution.nodes());
    return Json.line(object);
  }

  private static void addWin(JsonObject object, String length, Position from, Solution solution) {
    object.addProperty(length, solution.winWithin().orElseThrow());
    object.add("solutions", Json.moves(solution.firstMoves()));
    object.add("line", Json.moves(solution.line()));
    object.add("san", Json.strings(MoveText.san(from, solution.line())));
  }
}
